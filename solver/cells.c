/* A table's cells. The first of them may have been solved one by one, and the rest are those of a
 * full search. */
#include "full/full.h"
#include "solver.h"

/* Returns the last search's answer as a cell, whose `prev` is that of way 0. */
static hs_cell cell_of_answer(hs_solver *solver)
{
    hs_cell cell = {solver->answer.time, solver->answer.ways, HS_NONE};
    hs_way way;
    if (hs_way_at(solver, 0, &way) != HS_OK || way.run_count == 0)
        return cell;
    const hs_rules *rules = &solver->rules;
    const hs_step last = hs_step_of(&rules->moves[way.runs[way.run_count - 1].move]);
    hs_step_undo(&last, (hs_walls){rules->min, rules->max}, solver->k, &cell.prev);
    return cell;
}

hs_status hs_solver_run_cells(hs_solver *solver, hs_status (*solve)(hs_solver *solver))
{
    const int64_t from = solver->from;
    const int64_t to = solver->k;
    if (to - from >= HS_MOST_CELLS)
        return HS_GAVE_UP;
    hs_cell *cells = hs_scratch_cells(&solver->scratch);
    hs_status status = cells ? HS_OK : HS_NO_MEMORY;
    while (status == HS_OK && from + solver->cell_count <= to) {
        solver->k = from + solver->cell_count;
        solver->from = solver->k;
        status = solve(solver);
        if (status == HS_OK)
            cells[solver->cell_count++] = cell_of_answer(solver);
    }
    solver->from = from;
    solver->k = to;
    return status;
}

hs_status hs_table_cell(const hs_solver *solver, int64_t x, hs_cell *cell)
{
    if (!solver->has_table)
        return HS_NOT_SOLVED;
    if (x < solver->from || x > solver->k)
        return HS_OUT_OF_RANGE;
    if (x - solver->from < solver->cell_count)
        *cell = solver->scratch.cells[x - solver->from];
    else
        *cell = hs_full_cell(solver->scratch.full, x);
    return HS_OK;
}
