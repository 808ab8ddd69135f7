/* The jump search. Its argument is in jump.c. */
#pragma once

#include "graph.h"

/* One block, to free(). It reserves about 165 bytes a stop, and touches what a search needs. */
hs_graph *hs_graph_new(size_t capacity);

/* The rules must be valid and wide, with n and k inside their walls, and `limit` at most the
 * capacity. */
hs_status hs_jump_search(hs_graph *graph, const hs_rules *rules, int64_t n, int64_t k, size_t limit,
                         hs_answer *answer);

extern const hs_search_kind hs_jump_kind; /* in branches.c */
