/* A way that goes above `top` has a first move out of the low part, and a last move back into it.
 * Up to the one and from the other it stays in the low part, so full searches bound both pieces:
 *
 *     n ───── at least `leaving` ─────▶ above top ───── at least returns[x] ─────▶ x
 *
 * If the two add up to more than the time that was found for x, then every shortest way to x is in
 * the low part, and the time, the ways and their order are those of the whole line. A tie is not
 * enough, since it could add ways. If either piece is impossible, no way goes above at all.
 */
#include "beyond.h"

#include "full.h"

#define NEVER (INT64_MAX / 2)

static hs_walls high_part(const hs_low_part *part)
{
    return (hs_walls){part->top + 1, part->rules->max};
}

/* A position that the search has not reached is later than its target, and so is of no account. */
static int64_t earliest_leaving(const hs_full *search, const hs_low_part *part, hs_meter *meter)
{
    int64_t earliest = NEVER;
    size_t rank = 0;
    for (; rank < search->reached && search->times[rank] < earliest; rank++) {
        for (const hs_step *step = search->steps; step < search->steps + search->step_count; step++)
            if (hs_step_land(step, high_part(part), search->order[rank], &(int64_t){0}))
                earliest = hs_min(earliest, search->times[rank] + step->cost);
    }
    meter->spent += (int64_t)(rank * search->step_count) / 2;
    return earliest;
}

/* Makes a start of each position that a move from above lands on. Returns the least cost of those
 * moves. */
static int64_t start_from_above(hs_full *search, const hs_low_part *part, hs_meter *meter)
{
    int64_t cheapest = NEVER;
    for (const hs_step *step = search->steps; step < search->steps + search->step_count; step++) {
        const int64_t first = part->top + 1;
        const int64_t lowest =
            step->divides ? first / step->factor : first * step->factor + step->shift;
        for (int64_t y = hs_max(lowest, part->rules->min); y <= part->top; y++) {
            int64_t x = 0;
            if (++meter->spent > meter->limit)
                return cheapest;
            if (!hs_step_undo(step, high_part(part), y, &x) ||
                !hs_remainders_allow(part->remainders, x))
                continue;
            cheapest = hs_min(cheapest, step->cost);
            if (!hs_full_reached(search, y))
                hs_full_add_start(search, y);
        }
    }
    return cheapest;
}

static int64_t time_of(const hs_full *search, int64_t x)
{
    return hs_full_reached(search, x) ? search->times[hs_full_rank(search, x)] : NEVER;
}

/* Without `returns`, coming back is taken to be free. */
static bool is_proved(const hs_full *search, const hs_low_part *part, int64_t leaving,
                      const int64_t *returns)
{
    for (int64_t x = part->from; x <= part->to; x++) {
        const int64_t by_way_of_above = leaving + (returns ? returns[x] : 0);
        if (by_way_of_above < NEVER && by_way_of_above <= time_of(search, x))
            return false;
    }
    return true;
}

hs_status hs_full_search_and_prove(hs_full *search, const hs_low_part *part, hs_meter *meter)
{
    hs_rules low = *part->rules;
    low.max = part->top;
    const int64_t target = part->from == part->to ? part->to : HS_NONE;
    if (!hs_full_search(search, &low, part->n, target, meter))
        return HS_TOO_MUCH_WORK;
    const int64_t leaving =
        part->top < part->rules->max ? earliest_leaving(search, part, meter) : NEVER;
    if (is_proved(search, part, leaving, NULL))
        return HS_OK;

    const int64_t time = target == HS_NONE ? NEVER : time_of(search, target);
    hs_full_begin(search, &low);
    const int64_t entering = start_from_above(search, part, meter);
    if (!hs_full_run(search, target, meter) || hs_meter_is_over(meter))
        return HS_TOO_MUCH_WORK;
    for (int64_t x = part->from; x <= part->to; x++)
        search->returns[x] = hs_min(entering + time_of(search, x), NEVER);
    /* One target's time is still known, so a proof that fails needs no third search. */
    if (target != HS_NONE && search->returns[target] != NEVER &&
        leaving + search->returns[target] <= time)
        return HS_NEEDS_WALL;

    if (!hs_full_search(search, &low, part->n, target, meter))
        return HS_TOO_MUCH_WORK;
    return is_proved(search, part, leaving, search->returns) ? HS_OK : HS_NEEDS_WALL;
}
