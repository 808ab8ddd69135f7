/* The memory that a solver's searches work in. Each part is made on first use, and kept.
 *
 * The full search, a large jump search and a large search from both ends each take most of what a
 * solver may hold, so making one frees whatever would not fit beside it.
 */
#pragma once

#include "chase.h"
#include "full/line.h"
#include "jump/graph.h"
#include "meet/nodes.h"
#include "remainders.h"

enum {
    HS_MOST_CELLS = 1024, /* of a table that is solved cell by cell */

    /* The two sizes of the jump search's table, and of the search from both ends. */
    HS_FEW_STOPS = 4096,
    HS_MOST_STOPS = 350000,
    HS_FEW_NODES = 100000,
    HS_MOST_NODES = 1600000
};

/* Starts as zeroed memory. */
typedef struct {
    hs_full *full;
    hs_chase *chase;
    hs_graph *graph;
    hs_meet *meet;
    hs_remainders *remainders;
    hs_cell *cells;
} hs_scratch;

/* Each of these returns NULL when memory is out. */
hs_full *hs_scratch_full(hs_scratch *scratch);
hs_chase *hs_scratch_chase(hs_scratch *scratch);
hs_graph *hs_scratch_graph(hs_scratch *scratch, size_t stops);
hs_meet *hs_scratch_meet(hs_scratch *scratch, size_t nodes);
hs_remainders *hs_scratch_remainders(hs_scratch *scratch);
hs_cell *hs_scratch_cells(hs_scratch *scratch);

void hs_scratch_free(hs_scratch *scratch);
