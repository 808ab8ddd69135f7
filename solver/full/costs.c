#include "costs.h"

#define NEVER INT64_MAX

typedef struct {
    hs_tier free;
    hs_tier paid[HS_MAX_MOVES];
    size_t heads[HS_MAX_MOVES]; /* of the paid tiers */
    size_t paid_count;
} tiers;

HS_INLINE void take_moves(hs_full *search, hs_front *front, const hs_tier *moves, uint32_t x,
                          size_t rank)
{
    const int64_t ways = search->ways[rank];
    for (size_t i = 0; i < moves->step_count; i++)
        hs_full_step(search, front, &moves->steps[i], x, ways);
    front->tries_left -= (int64_t)moves->step_count;
}

/* Sorts the level in the direction that free moves go, while adding all that they reach. So each
 * position's count is whole before it is passed on. `mirror`, xor-ed with positions, puts the
 * earliest lowest. */
HS_INLINE void take_free_moves(hs_full *search, hs_front *front, const hs_tier *moves,
                               uint32_t mirror)
{
    size_t next = front->first;
    /* A lone position needs no sorting. */
    for (; next + 1 == front->end && front->tries_left >= 0; next++)
        take_moves(search, front, moves, search->order[next], next);
    for (size_t sorted = next; next < front->end && front->tries_left >= 0; next++) {
        for (; sorted < front->end; sorted++)
            hs_lineset_add(&search->level, search->order[sorted] ^ mirror);
        uint32_t x = hs_lineset_take(&search->level) ^ mirror;
        search->order[next] = x;
        take_moves(search, front, moves, x, hs_full_rank(search, x));
    }
}

/* The time of the next level that this tier would reach from the ranks below `end`. */
static inline int64_t due(const hs_full *search, const tiers *all, size_t tier, size_t end)
{
    const size_t head = all->heads[tier];
    return head == end ? NEVER : search->times[head] + all->paid[tier].cost;
}

static inline void take_paid_moves(hs_full *search, hs_front *front, tiers *all, size_t tier)
{
    const bool is_sorted = all->free.step_count > 0;
    do {
        const size_t head = all->heads[tier]++;
        const uint32_t x = search->order[head];
        take_moves(search, front, &all->paid[tier], x, is_sorted ? hs_full_rank(search, x) : head);
    } while (front->tries_left >= 0 && due(search, all, tier, front->first) == front->time);
}

/* Starts the next level, and returns a bit for each tier that leads to it. */
static inline unsigned start_level(const hs_full *search, hs_front *front, const tiers *all)
{
    front->first = front->end;
    front->time = NEVER;
    unsigned ready = 0;
    for (size_t i = 0; i < all->paid_count; i++) {
        int64_t next = due(search, all, i, front->first);
        ready = (next < front->time ? 0 : ready) | (unsigned)(next <= front->time) << i;
        front->time = next < front->time ? next : front->time;
    }
    return front->time == NEVER ? 0 : ready;
}

static inline bool goes_on(const hs_full *search, const hs_front *front)
{
    return front->tries_left >= 0 && !hs_full_reached(search, search->k);
}

static void search_by_tiers(hs_full *search, tiers *all, uint32_t mirror)
{
    hs_front front = hs_front_of(search);
    unsigned ready = 0;
    do {
        for (; ready != 0; ready &= ready - 1)
            take_paid_moves(search, &front, all, (size_t)__builtin_ctz(ready));
        if (all->free.step_count > 0)
            take_free_moves(search, &front, &all->free, mirror);
        ready = start_level(search, &front, all);
    } while (ready != 0 && goes_on(search, &front));
    hs_full_end(search, &front);
}

/* Two steps of one cost and a free teleport, as in 13549. Each level then leads only to the next,
 * and the compiler is shown that the moves are three and do not divide. */
static void search_with_free_teleport(hs_full *search, const tiers *all, uint32_t mirror)
{
    hs_tier paid = {{all->paid[0].steps[0], all->paid[0].steps[1]}, .step_count = 2};
    hs_tier free = {{all->free.steps[0]}, .step_count = 1};
    paid.steps[0].divides = paid.steps[1].divides = free.steps[0].divides = false;
    hs_front front = hs_front_of(search);
    take_free_moves(search, &front, &free, mirror);
    while (front.first < front.end && goes_on(search, &front)) {
        size_t head = front.first;
        front.first = front.end;
        front.time += paid.steps[0].cost;
        for (; head < front.first && front.tries_left >= 0; head++) {
            uint32_t x = search->order[head];
            take_moves(search, &front, &paid, x, hs_full_rank(search, x));
        }
        take_free_moves(search, &front, &free, mirror);
    }
    hs_full_end(search, &front);
}

void hs_full_search_by_cost(hs_full *search)
{
    tiers all = {0};
    const size_t count = hs_tiers_of(search->steps, search->step_count, all.paid);
    for (size_t i = 0; i < count; i++) {
        if (all.paid[i].cost == 0)
            all.free = all.paid[i];
        else
            all.paid[all.paid_count++] = all.paid[i];
    }
    uint32_t mirror = search->free_moves_descend ? HS_SET_SIZE - 1 : 0;
    if (search->step_count == 3 && all.free.step_count == 1 && all.paid_count == 1 &&
        !search->divides)
        search_with_free_teleport(search, &all, mirror);
    else
        search_by_tiers(search, &all, mirror);
}
