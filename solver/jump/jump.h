/* The jump search. Its argument is in jump.c. */
#pragma once

#include "graph.h"

/* Allocates a graph as one block, to release with free(). It reserves about 165 bytes a stop,
 * and a search touches only what it needs. */
hs_graph *hs_graph_new(size_t capacity);

/* Searches from n to k, and holds at most `limit` stops. The rules must be valid and wide, n and
 * k must be inside their walls, and `limit` at most the graph's capacity. */
hs_status hs_jump_search(hs_graph *graph, const hs_rules *rules, int64_t n, int64_t k, size_t limit,
                         hs_meter *meter, hs_answer *answer);

extern const hs_search_kind hs_jump_kind; /* in branches.c */
