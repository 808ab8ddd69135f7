/* The pruned search. Its argument is in pruned.c. */
#pragma once

#include "search.h"

enum {
    HS_HALVINGS = 61, /* 10^18 < 2^60 */
    HS_SMALL_POSITIONS = 5,
    HS_PRUNED_NODES = HS_SMALL_POSITIONS + 3 * HS_HALVINGS,
    HS_MAX_FINISHES = 2 * HS_HALVINGS + 1, /* two even positions a halving, and the plain walk */
    HS_PRUNED_RUNS = 2 * HS_HALVINGS + 1,  /* the walk, then a teleport and a step a halving */
};

typedef struct {
    int64_t position;
    int64_t ways;    /* to k; 0 until it is reached */
    uint8_t time;    /* to k; at most two seconds a halving */
    uint8_t next[3]; /* for each move, 1 + the node it leads to on a shortest way, or 0 */
} hs_node;

/* A walk from n that opens some shortest ways. */
typedef struct {
    int64_t end;
    int64_t node; /* where the teleport after the walk lands; HS_NONE for the plain walk to k */
} hs_finish;

typedef struct {
    int32_t teleport_cost;
    int64_t n, k;
    hs_answer answer;
    hs_node nodes[HS_PRUNED_NODES];
    hs_finish finishes[HS_MAX_FINISHES]; /* the cheapest so far, in move order */
    size_t finish_count;
    hs_run runs[HS_PRUNED_RUNS];
} hs_pruned;

/* Searches from any n >= 0 to a k from 0 to HS_MAX_POSITION. The teleport costs 0 or 1. */
hs_answer hs_pruned_search(hs_pruned *search, int32_t teleport_cost, int64_t n, int64_t k);

extern const hs_search_kind hs_pruned_kind;
