/* What every search offers the code that picks ways (way.c) and checks them (replay.c).
 *
 * A finished search is a map of all the shortest ways: nodes, joined by branches. From 5 to 17:
 *
 *     start ── -1 to 4, *2 to 8 ──▶ 8 ── *2 ──▶ 16 ── +1 ───────────▶ 17
 *         └─── *2 to 10 ──────────▶ 10 ── -1 ──▶ 9 ── *2 ──▶ 18 ── -1 ─┘
 *
 * Each search numbers its nodes as it likes. A node with no branch is k.
 */
#pragma once

#include <stdbool.h>

#include "hideseek.h"

#define HS_START_NODE (-1)
#define HS_END_NODE (-2) /* k, where a search has no node for it */

/* What a search returns when it cannot settle a question, for whatever cause. No caller of the
 * library sees it. */
#define HS_GAVE_UP ((hs_status)-1)

/* For a part of an inner loop, so that each caller's constants shape its code. */
#define HS_INLINE __attribute__((always_inline)) static inline

typedef struct {
    hs_run runs[2]; /* either may be empty */
    int64_t node;   /* where they lead */
    int64_t ways;   /* shortest ways from there to k */
    size_t turn;    /* 0 before a node's first branch; after that, the search's own bookmark */
} hs_branch;

typedef struct {
    /* Gives way 0 if that is cheaper than making the map. May be NULL. */
    bool (*first_way)(void *search, hs_way *way);

    /* Completes the map, which the two below need. Returns room for the runs of any way. */
    hs_run *(*map)(void *search);

    /* Replaces `branch` with the node's next one in move order, or returns false. */
    bool (*next_branch)(const void *search, int64_t node, hs_branch *branch);

    /* Whether someone who came from n to x in `elapsed` seconds is on a shortest way. */
    bool (*on_schedule)(const void *search, int64_t x, int64_t elapsed);

    bool visits_positions; /* picking a way takes a step for each position, and not for each run */
} hs_search_kind;

/* The work of one call, in the units of hs_last_work. */
typedef struct {
    int64_t spent, limit;
} hs_meter;

static inline bool hs_meter_is_over(const hs_meter *meter)
{
    return meter->spent > meter->limit;
}

static inline int64_t hs_min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t hs_max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t hs_distance(int64_t a, int64_t b)
{
    return a < b ? b - a : a - b;
}

static inline int64_t hs_add_ways(int64_t a, int64_t b)
{
    int64_t sum = 0;
    return __builtin_add_overflow(a, b, &sum) ? HS_MANY : sum;
}
