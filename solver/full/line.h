/* The arrays of the full search, which has an entry for every position of the line.
 *
 * Nothing is cleared between searches. A position holds a stamp, which is its time plus the
 * search's origin, and each origin is above every earlier stamp:
 *
 *     position    3   4   5   6   7   8
 *     stamp      12  41  40  41   9  42      origin 40
 *     time        ·   1   0   1   ·   2      3 and 7 hold an earlier search's, so are unreached
 */
#pragma once

#include "lineset.h"
#include "search.h"
#include "step.h"

/* The classic line has one position past its last target. */
enum {
    HS_LINE_SIZE = HS_MAX_LINE + 2
};

/* What a search never changes. Inner loops hold a copy, which stays in registers. */
typedef struct {
    hs_walls walls;
    int64_t origin;
} hs_line;

typedef struct {
    int64_t stamp;
    int64_t ways; /* from n */
} hs_spot;

/* Starts as zeroed memory, which the system hands over a page at a time. */
typedef struct {
    hs_step steps[HS_MAX_MOVES];
    size_t step_count;
    hs_line line;
    int64_t n, k;
    bool even_costs; /* all equal, and above 0 */

    size_t reached;               /* the used part of `order` */
    uint32_t order[HS_LINE_SIZE]; /* no position comes before one that leads to it in time */
    hs_spot spots[HS_LINE_SIZE];
    uint8_t via[HS_LINE_SIZE]; /* the move that arrived first */
    hs_lineset level;          /* sorts a level for its free moves; empty between levels */

    bool mapped;                         /* whether the next two describe this search */
    uint16_t onward_moves[HS_LINE_SIZE]; /* a bit for each move that goes on along a shortest way */
    int64_t onward_ways[HS_LINE_SIZE];   /* to k, from k and from where there is such a move */

    hs_run runs[HS_LINE_SIZE]; /* a shortest way visits no position twice */
} hs_full;

static inline bool hs_full_reached(const hs_full *search, int64_t x)
{
    return hs_walls_hold(search->line.walls, x) && search->spots[x].stamp >= search->line.origin;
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

/* Takes the steps from x, which land at `stamp`. Returns the queue's new length. */
static inline size_t hs_full_expand(hs_full *search, hs_line line, const hs_step *step,
                                    const hs_step *end, uint32_t x, int64_t stamp, size_t tail)
{
    int64_t ways = search->spots[x].ways;
    for (; step < end; step++) {
        int64_t y = 0;
        if (!hs_step_take(step, line.walls, x, &y))
            continue;
        hs_spot *spot = &search->spots[y];
        if (spot->stamp < line.origin) {
            *spot = (hs_spot){stamp, ways};
            search->via[y] = step->move;
            search->order[tail++] = (uint32_t)y;
        } else if (spot->stamp == stamp) {
            spot->ways = hs_add_ways(spot->ways, ways);
        }
    }
    return tail;
}
