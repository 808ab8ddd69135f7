/* A way that goes above `top` has a first move out of the low part, and a last move back into it.
 * Up to the one and from the other it stays in the low part, so each piece has a least time:
 *
 *     n ───── at least `leaving` ─────▶ above top ───── at least returns[x] ─────▶ x
 *
 * If the two add up to more than the time that was found for x, then every shortest way to x is in
 * the low part, and the time, the ways and their order are those of the whole line. A tie is not
 * enough, since it could add ways. If either piece is impossible, no way goes above at all.
 *
 * The search from n gives the first piece. For the second, it is mostly enough that no move goes
 * down faster than the steepest one. Otherwise a second search, from above, finds it.
 *
 * That search starts wherever a move from above can land. Not every position above counts: the
 * first move out lands on a position that the search from n shows, and all that follows keeps to
 * the remainders that can be reached from there. By *2 and -2, a way from 1 can leave only to an
 * even position, so no way comes back to 3, although 1 itself is odd.
 */
#include "beyond.h"

#include "full.h"

#define NEVER (INT64_MAX / 2)

static hs_walls high_part(const hs_low_part *part)
{
    return (hs_walls){part->top + 1, part->rules->max};
}

static int64_t time_of(const hs_full *search, int64_t x)
{
    return hs_full_reached(search, x) ? search->times[hs_full_rank(search, x)] : NEVER;
}

/* Going down by `drop` positions takes at least `cost`. */
typedef struct {
    int64_t cost, drop;
} slope;

static const slope free_fall = {0, 1};

/* Of the moves that leave from `from` or higher. */
static slope steepest_slope(const hs_full *search, int64_t from)
{
    slope steepest = {HS_MAX_COST, 1};
    for (const hs_step *step = search->steps; step < search->steps + search->step_count; step++) {
        if (step->divides && step->factor > 1)
            return free_fall;
        const slope own = {step->cost, from - (from * step->factor + step->shift)};
        if (own.drop > 0 && own.cost * steepest.drop < steepest.cost * own.drop)
            steepest = own;
    }
    return steepest;
}

static int64_t time_to_descend(slope steepest, int64_t distance)
{
    return hs_min(distance, INT32_MAX) * steepest.cost / steepest.drop;
}

/* Returns the least time in which a way can leave the low part and then descend to `to`. A position
 * that the search has not reached is later than its target, and so is of no account. Unless
 * `landings` is NULL, it gets a start for every position to which a way can leave. */
static int64_t earliest_return(const hs_full *search, const hs_low_part *part, slope steepest,
                               hs_remainders *landings, hs_meter *meter)
{
    int64_t earliest = NEVER;
    for (const hs_step *step = search->steps; step < search->steps + search->step_count; step++) {
        if (hs_meter_is_over(meter))
            return 0;
        if (step->divides)
            continue;
        const int64_t lowest = hs_max((part->top - step->shift) / step->factor, 0);
        int64_t x = lowest;
        for (int64_t y = 0; x <= part->top; x++) {
            if (!hs_full_reached(search, x) || !hs_step_land(step, high_part(part), x, &y))
                continue;
            const int64_t rest = step->cost + time_to_descend(steepest, y - part->to);
            if (landings)
                hs_remainders_add(landings, y);
            else if (rest >= earliest)
                break;
            earliest = hs_min(earliest, time_of(search, x) + rest);
        }
        meter->spent += (x - lowest) / 2;
    }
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

static bool is_too_late(int64_t by_way_of_above, int64_t time)
{
    return by_way_of_above >= NEVER || by_way_of_above > time;
}

static bool prove_by_slope(const hs_full *search, const hs_low_part *part, hs_meter *meter)
{
    const slope steepest = steepest_slope(search, part->from);
    const int64_t back = earliest_return(search, part, steepest, NULL, meter);
    for (int64_t x = part->from; x <= part->to; x++)
        if (!is_too_late(back + time_to_descend(steepest, part->to - x), time_of(search, x)))
            return false;
    return true;
}

bool hs_full_search_and_prove(hs_full *search, const hs_low_part *part, hs_meter *meter)
{
    hs_rules low = *part->rules;
    low.max = part->top;
    const int64_t target = part->from == part->to ? part->to : HS_NONE;
    if (!hs_full_search(search, &low, part->n, target, meter))
        return false;
    if (part->top == part->rules->max || prove_by_slope(search, part, meter))
        return true;

    hs_remainders_begin(part->remainders, part->rules);
    const int64_t leaving = earliest_return(search, part, free_fall, part->remainders, meter);
    if (!hs_remainders_spread(part->remainders, part->rules, meter))
        return false;
    const int64_t time = time_of(search, part->to);
    hs_full_begin(search, &low);
    const int64_t entering = start_from_above(search, part, meter);
    if (!hs_full_run(search, target, meter))
        return false;
    for (int64_t x = part->from; x <= part->to; x++)
        search->returns[x] = hs_min(entering + time_of(search, x), NEVER);
    /* One time is still known, so most proofs that fail need no third search. */
    if (!is_too_late(leaving + search->returns[part->to], time) ||
        !hs_full_search(search, &low, part->n, target, meter))
        return false;
    for (int64_t x = part->from; x <= part->to; x++)
        if (!is_too_late(leaving + search->returns[x], time_of(search, x)))
            return false;
    return true;
}
