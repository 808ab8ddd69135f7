/* The arrays of the full search.
 *
 * Positions are ranked in the order that they are reached, and what is known of them is kept by
 * rank, so it is written and read in sequence. Only a 4-byte mark is kept by position: its rank
 * plus the search's origin, and the move that arrived first. Each origin is above every earlier
 * mark, so nothing is cleared between searches:
 *
 *     position    3   4   5   6   7   8
 *     mark       12  41  40  42   9  43      origin 40, and moves left out
 *     rank        ·   1   0   2   ·   3      3 and 7 hold an earlier search's, so are unreached
 */
#pragma once

#include "lineset.h"
#include "search.h"
#include "step.h"

enum {
    HS_LINE_SIZE = HS_SET_SIZE, /* past HS_MAX_LINE, for ways that overshoot their target */
    HS_MARKS_PER_RANK = HS_MAX_MOVES
};

/* Starts as zeroed memory, which the system hands over a page at a time. */
typedef struct {
    hs_step steps[HS_MAX_MOVES];
    size_t step_count;
    hs_walls walls;
    int64_t n, k;
    bool even_costs; /* all equal, and above 0 */
    bool divides;    /* some step does */
    bool free_moves_descend;

    uint32_t origin;
    uint32_t marks[HS_LINE_SIZE];
    size_t marks_used; /* the longest line so far: clearing more would only take up memory */

    size_t reached;               /* how many ranks there are */
    int64_t tries_left;           /* how many more moves it may try; below 0 once it is cut short */
    uint32_t order[HS_LINE_SIZE]; /* by rank, except that free moves sort each level */
    int64_t times[HS_LINE_SIZE];
    int64_t ways[HS_LINE_SIZE]; /* from n; once mapped, to k from where a shortest way passes */
    hs_lineset level;           /* sorts a level; empty between levels */

    bool mapped;
    uint16_t onward_moves[HS_LINE_SIZE]; /* by position: the moves that stay on a shortest way */

    union {
        hs_run runs[HS_LINE_SIZE];     /* a shortest way visits no position twice */
        int64_t returns[HS_LINE_SIZE]; /* before any way is picked: see beyond.c */
    };
} hs_full;

static inline bool hs_full_reached(const hs_full *search, int64_t x)
{
    return hs_walls_hold(search->walls, x) && search->marks[x] >= search->origin;
}

static inline size_t hs_full_rank(const hs_full *search, int64_t x)
{
    return (search->marks[x] - search->origin) / HS_MARKS_PER_RANK;
}

static inline const hs_step *hs_full_arrival(const hs_full *search, int64_t x)
{
    return &search->steps[search->marks[x] % HS_MARKS_PER_RANK];
}

/* The one position from which a step could lead to y; negative when there is none. */
static inline int64_t hs_full_source(const hs_step *step, uint32_t y)
{
    if (step->divides)
        return (int64_t)y * step->factor;
    int32_t product = (int32_t)y - step->shift;
    if (step->factor < 2)
        return product;
    return product % step->factor == 0 ? product / step->factor : HS_NONE;
}

/* The level that is being filled: all positions with one time. A search holds this in a variable
 * of its own, which stays in registers. */
typedef struct {
    hs_walls walls;
    uint32_t origin;
    size_t first, end; /* ranks */
    int64_t time;
    int64_t tries_left;
} hs_front;

/* The level of the starts, before any move. */
static inline hs_front hs_front_of(const hs_full *search)
{
    return (hs_front){search->walls, search->origin, 0, search->reached, 0, search->tries_left};
}

/* Ends a search at its last level. */
static inline void hs_full_end(hs_full *search, const hs_front *front)
{
    search->reached = front->end;
    search->tries_left = front->tries_left;
}

static inline uint32_t hs_first_mark(const hs_front *front, size_t rank)
{
    return front->origin + (uint32_t)rank * HS_MARKS_PER_RANK;
}

/* Takes a step from x, which has so many ways, into the level. */
static inline void hs_full_step(hs_full *search, hs_front *front, const hs_step *step, uint32_t x,
                                int64_t ways)
{
    int64_t y = 0;
    if (!hs_step_land(step, front->walls, x, &y))
        return;
    const uint32_t mark = search->marks[y];
    if (mark < front->origin) {
        size_t rank = front->end++;
        search->marks[y] = hs_first_mark(front, rank) + step->move;
        search->order[rank] = (uint32_t)y;
        search->times[rank] = front->time;
        search->ways[rank] = ways;
    } else if (mark >= hs_first_mark(front, front->first) && y != x) {
        size_t rank = (mark - front->origin) / HS_MARKS_PER_RANK;
        search->ways[rank] = hs_add_ways(search->ways[rank], ways);
    }
}
