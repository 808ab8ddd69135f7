/* A breadth-first search forwards from n. Ways are summed per position, so each is queued once.
 *
 * Times cannot overflow: a shortest way has under 2^20 moves of at most 10^9 each.
 */
#include "full.h"

#include <string.h>

#include "costs.h"
#include "rules.h"

#define LAST_ORIGIN (UINT32_MAX - HS_LINE_SIZE * HS_MARKS_PER_RANK)

static uint32_t next_origin(hs_full *search)
{
    uint32_t origin = search->origin + (uint32_t)search->reached * HS_MARKS_PER_RANK;
    if (origin > LAST_ORIGIN)
        memset(search->marks, 0, search->marks_used * sizeof *search->marks);
    return origin == 0 || origin > LAST_ORIGIN ? HS_MARKS_PER_RANK : origin;
}

HS_INLINE void search_with(hs_full *search, size_t step_count, bool may_divide)
{
    hs_step steps[HS_MAX_MOVES];
    for (size_t i = 0; i < step_count; i++) {
        steps[i] = search->steps[i];
        steps[i].divides &= may_divide;
        steps[i].move = (uint8_t)i;
    }
    const int64_t k = search->k;
    const int64_t cost = search->steps[0].cost;
    hs_front front = hs_front_of(search);
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): valid rules have a move
    const size_t last = (size_t)front.tries_left / step_count;
    size_t head = 0;
    for (; head < front.end && head <= last && search->order[head] != k; head++) {
        if (head == front.first) {
            front.first = front.end;
            front.time += cost;
        }
        const uint32_t x = search->order[head];
        const int64_t ways = search->ways[head];
        for (size_t i = 0; i < step_count; i++)
            hs_full_step(search, &front, &steps[i], x, ways);
    }
    front.tries_left -= (int64_t)(head * step_count);
    hs_full_end(search, &front);
}

/* Most problems have two or three moves, and many no division. With that known, the compiler
 * unrolls the loop and drops its tests. */
static void search_evenly(hs_full *search)
{
    if (search->step_count == 2 && !search->divides)
        search_with(search, 2, false);
    else if (search->step_count == 3 && !search->divides)
        search_with(search, 3, false);
    else if (search->step_count == 3)
        search_with(search, 3, true);
    else
        search_with(search, search->step_count, true);
}

void hs_full_begin(hs_full *search, const hs_rules *rules)
{
    search->origin = next_origin(search);
    if ((size_t)rules->max >= search->marks_used)
        search->marks_used = (size_t)rules->max + 1;
    search->walls = (hs_walls){rules->min, rules->max};
    search->reached = 0;
    search->free_moves_descend = hs_free_moves_descend(rules);
    search->mapped = false;
    search->step_count = rules->count;
    search->even_costs = hs_costs_are_even(rules);
    search->divides = false;
    for (size_t i = 0; i < rules->count; i++) {
        search->steps[i] = hs_step_of(&rules->moves[i]);
        search->steps[i].move = (uint8_t)i;
        search->divides |= search->steps[i].divides;
    }
}

void hs_full_add_start(hs_full *search, int64_t x)
{
    const size_t rank = search->reached++;
    search->marks[x] = search->origin + (uint32_t)rank * HS_MARKS_PER_RANK;
    search->order[rank] = (uint32_t)x;
    search->times[rank] = 0;
    search->ways[rank] = 1;
}

bool hs_full_run(hs_full *search, int64_t k, hs_meter *meter)
{
    const int64_t each = search->even_costs ? HS_EVEN_WORK : HS_UNEVEN_WORK;
    meter->spent += (search->walls.max - search->walls.min) / HS_CLEARED_PER_UNIT;
    if (hs_meter_is_over(meter))
        return false;
    const int64_t tries = (meter->limit - meter->spent) / each;
    search->tries_left = tries;
    search->k = k;
    if (search->even_costs)
        search_evenly(search);
    else
        hs_full_search_by_cost(search);
    meter->spent += (tries - search->tries_left) * each;
    if (search->tries_left >= 0)
        return true;
    memset(&search->level, 0, sizeof search->level);
    return false;
}

bool hs_full_search(hs_full *search, const hs_rules *rules, int64_t n, int64_t k, hs_meter *meter)
{
    hs_full_begin(search, rules);
    hs_full_add_start(search, n);
    search->n = n;
    return hs_full_run(search, k, meter);
}

hs_cell hs_full_cell(const hs_full *search, int64_t x)
{
    if (!hs_full_reached(search, x))
        return (hs_cell){HS_NONE, 0, HS_NONE};
    size_t rank = hs_full_rank(search, x);
    int64_t prev = rank == 0 ? HS_NONE : hs_full_source(hs_full_arrival(search, x), (uint32_t)x);
    return (hs_cell){search->times[rank], search->ways[rank], prev};
}
