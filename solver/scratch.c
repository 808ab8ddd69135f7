#include "scratch.h"

#include <stdlib.h>

#include "jump/jump.h"
#include "meet/meet.h"

#define RELEASE(part) (free(part), (part) = NULL)

static void release_large_tables(hs_scratch *scratch)
{
    if (scratch->graph && scratch->graph->capacity > HS_FEW_STOPS)
        RELEASE(scratch->graph);
    if (scratch->meet && scratch->meet->capacity > HS_FEW_NODES)
        RELEASE(scratch->meet);
}

static void make_room_for_large_table(hs_scratch *scratch)
{
    release_large_tables(scratch);
    RELEASE(scratch->full);
    RELEASE(scratch->chase);
    RELEASE(scratch->meet);
}

hs_full *hs_scratch_full(hs_scratch *scratch)
{
    release_large_tables(scratch);
    if (!scratch->full)
        scratch->full = calloc(1, sizeof *scratch->full);
    return scratch->full;
}

hs_chase *hs_scratch_chase(hs_scratch *scratch)
{
    release_large_tables(scratch);
    if (!scratch->chase)
        scratch->chase = malloc(sizeof *scratch->chase);
    return scratch->chase;
}

hs_graph *hs_scratch_graph(hs_scratch *scratch, size_t stops)
{
    if (scratch->graph && scratch->graph->capacity >= stops)
        return scratch->graph;
    if (stops > HS_FEW_STOPS)
        make_room_for_large_table(scratch);
    free(scratch->graph);
    scratch->graph = hs_graph_new(stops > HS_FEW_STOPS ? HS_MOST_STOPS : HS_FEW_STOPS);
    return scratch->graph;
}

hs_meet *hs_scratch_meet(hs_scratch *scratch, size_t nodes)
{
    if (scratch->meet && scratch->meet->capacity >= nodes)
        return scratch->meet;
    if (nodes > HS_FEW_NODES)
        make_room_for_large_table(scratch);
    else
        release_large_tables(scratch);
    scratch->meet = hs_meet_new(nodes > HS_FEW_NODES ? HS_MOST_NODES : HS_FEW_NODES);
    return scratch->meet;
}

hs_remainders *hs_scratch_remainders(hs_scratch *scratch)
{
    if (!scratch->remainders)
        scratch->remainders = calloc(1, sizeof *scratch->remainders);
    return scratch->remainders;
}

hs_cell *hs_scratch_cells(hs_scratch *scratch)
{
    if (!scratch->cells)
        scratch->cells = malloc(HS_MOST_CELLS * sizeof *scratch->cells);
    return scratch->cells;
}

void hs_scratch_free(hs_scratch *scratch)
{
    free(scratch->full);
    free(scratch->chase);
    free(scratch->graph);
    free(scratch->meet);
    free(scratch->remainders);
    free(scratch->cells);
}
