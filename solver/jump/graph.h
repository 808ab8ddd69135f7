/* The arrays of the jump search: the positions that it has met, and how they are linked.
 *
 * The search always multiplies, from `start` to `target`. Dividing rules are searched from the
 * other end, so there `start` is k and `target` is n.
 *
 * A stop is the target, or a position that a jump leaves from. A link is a jump and the straight
 * walk after it, on a fastest way from its stop to the target. A finish is a link with no jump:
 *
 *     start 5 ── finish ─▶ stop 4 ── *2 ─▶ stop 8 ── *2, +1 ─────────────▶ stop 17
 *             └─ finish ─▶ stop 5 ── *2, -1 ─▶ stop 9 ── *2, -1 ──────────┘
 */
#pragma once

#include "index.h"
#include "search.h"
#include "step.h"

#define HS_TOO_LONG (UINT64_C(1) << 63) /* times stop growing here */
#define HS_NEVER UINT64_MAX

enum {
    HS_LINKS_PER_STOP = 6, /* on average; few stops have over two */
    HS_WAITING_PER_STOP = 2,
    HS_OPEN_TICKS = 256,
    HS_NO_LINK = 0,
};

typedef struct {
    hs_step step;            /* as a multiplication */
    int64_t lowest, highest; /* the sources that are inside the walls, and land there too */
} hs_jump;

typedef struct {
    int64_t position;
    uint64_t time;  /* to the target */
    int64_t ways;   /* to the target, or 0 off the shortest ways; see also turn_round */
    uint32_t links; /* the first of a list */
    union {
        uint32_t uncounted; /* while ways are counted: the first link that is not yet in `ways` */
        uint32_t back;      /* once dividing rules are mapped: the links that lead here */
    };
} hs_stop;

typedef struct {
    uint32_t next;
    unsigned stop : 28, jump : 4;
} hs_link;

/* The stops that wait for one tick, as a list of `queued` links. */
typedef struct {
    uint64_t tick;
    uint32_t first;
} hs_waiting;

typedef struct {
    hs_jump jumps[HS_MAX_MOVES];
    size_t jump_count;
    hs_step up, down; /* a cost of 0 means that the rules lack the step */
    bool divides, mapped;
    int64_t start, target;

    uint64_t best; /* the least time of any finish so far */
    int64_t ways;
    uint32_t finishes;

    size_t capacity, limit; /* in stops: of the arrays, and for this search */
    size_t stop_count, link_count, queued_count, waiting_count, settled_count, used_count;
    int64_t probes;
    unsigned tick_bits;
    hs_stop *stops; /* the first is the target */
    hs_link *links;
    hs_waiting *waiting; /* a heap */
    union {
        hs_link *queued; /* during the search */
        hs_run *runs;    /* after it */
    };
    hs_index index; /* of the stops */
    uint32_t *used; /* the stops on shortest ways, each after all that it links to */
    hs_waiting open[HS_OPEN_TICKS]; /* by tick: lists in the heap that more stops can join */
} hs_graph;

static inline int64_t hs_landing(const hs_jump *jump, int64_t source)
{
    return source * jump->step.factor + jump->step.shift;
}

/* `time` plus a straight walk, or HS_NEVER if the rules lack its step. */
static inline uint64_t hs_after_walk(const hs_graph *graph, uint64_t time, int64_t from, int64_t to)
{
    uint64_t cost = (uint64_t)(from < to ? graph->up.cost : graph->down.cost);
    uint64_t walk = 0;
    if (cost == 0 && from != to)
        return HS_NEVER;
    if (__builtin_mul_overflow((uint64_t)hs_distance(from, to), cost, &walk) ||
        __builtin_add_overflow(time, walk, &time))
        return HS_TOO_LONG;
    return time < HS_TOO_LONG ? time : HS_TOO_LONG;
}

static inline bool hs_is_finish(const hs_graph *graph, const hs_stop *stop)
{
    return hs_after_walk(graph, stop->time, graph->start, stop->position) == graph->best;
}
