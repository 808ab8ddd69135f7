/* The solver's life, and each search in its scratch. choose.c picks among them. */
#include "solver.h"

#include <stdlib.h>

#include "full/beyond.h"
#include "full/full.h"
#include "jump/jump.h"
#include "meet/meet.h"
#include "meet/ways.h"
#include "rules.h"

enum {
    CHASE_WORK = 3, /* for each state that is queued */
    CHASE_CLEARED_PER_UNIT = 128,
};

hs_solver *hs_solver_new(void)
{
    hs_solver *solver = calloc(1, sizeof *solver);
    if (solver)
        solver->most_work = HS_MAX_WORK;
    return solver;
}

void hs_solver_free(hs_solver *solver)
{
    if (solver)
        hs_scratch_free(&solver->scratch);
    free(solver);
}

void hs_limit_work(hs_solver *solver, int64_t most)
{
    solver->most_work = hs_min(hs_max(most, 0), HS_MAX_WORK);
}

int64_t hs_last_work(const hs_solver *solver)
{
    return solver->meter.spent;
}

static bool within(int64_t x, int64_t min, int64_t max)
{
    return x >= min && x <= max;
}

hs_status hs_solver_begin(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k,
                          int64_t last)
{
    solver->kind = NULL;
    solver->has_table = false;
    solver->cell_count = 0;
    solver->meter = (hs_meter){.limit = solver->most_work};
    solver->n = n;
    solver->k = k;
    solver->from = k;
    solver->rules = rules ? *rules : *hs_classic_rules();
    const hs_status status = hs_rules_check(rules, NULL);
    if (status != HS_OK)
        return status;
    const int64_t min = solver->rules.min;
    const int64_t max = hs_min(solver->rules.max, last);
    return within(n, min, max) && within(k, min, max) ? HS_OK : HS_OUT_OF_RANGE;
}

static hs_status keep(hs_solver *solver, const hs_search_kind *kind, void *search, hs_answer found)
{
    solver->kind = kind;
    solver->search = search;
    solver->answer = found;
    solver->checkpoint_count = 0;
    return HS_OK;
}

hs_status hs_solver_run_pruned(hs_solver *solver)
{
    const hs_rules *rules = &solver->rules;
    if (!hs_moves_are_classic(rules) || rules->min != 0 || solver->k == rules->max)
        return HS_GAVE_UP;
    hs_answer found = hs_pruned_search(&solver->pruned, rules->moves[2].cost, solver->n, solver->k);
    return keep(solver, &hs_pruned_kind, &solver->pruned, found);
}

hs_status hs_solver_run_jump(hs_solver *solver, size_t most_stops)
{
    if (!hs_rules_are_wide(&solver->rules))
        return HS_GAVE_UP;
    hs_graph *graph = hs_scratch_graph(&solver->scratch, most_stops);
    if (!graph)
        return HS_NO_MEMORY;
    hs_answer found;
    hs_status status = hs_jump_search(graph, &solver->rules, solver->n, solver->k, most_stops,
                                      &solver->meter, &found);
    return status == HS_OK ? keep(solver, &hs_jump_kind, graph, found) : status;
}

hs_status hs_solver_run_remainders(hs_solver *solver)
{
    static const hs_search_kind no_ways = {0};
    hs_remainders *found = hs_scratch_remainders(&solver->scratch);
    if (!found)
        return HS_NO_MEMORY;
    hs_remainders_begin(found, &solver->rules);
    hs_remainders_add(found, solver->n);
    if (!hs_remainders_spread(found, &solver->rules, &solver->meter) ||
        hs_remainders_allow(found, solver->k))
        return HS_GAVE_UP;
    return keep(solver, &no_ways, NULL, (hs_answer){HS_NONE, 0});
}

hs_status hs_solver_run_meet(hs_solver *solver, size_t most_nodes)
{
    hs_meet *search = hs_scratch_meet(&solver->scratch, most_nodes);
    if (!search)
        return HS_NO_MEMORY;
    hs_answer found;
    hs_status status = hs_meet_search(search, &solver->rules, solver->n, solver->k, most_nodes,
                                      &solver->meter, &found);
    return status == HS_OK ? keep(solver, &hs_meet_kind, search, found) : status;
}

hs_status hs_solver_run_full(hs_solver *solver, int64_t top)
{
    if (hs_max(solver->n, solver->k) > HS_MAX_LINE)
        return HS_GAVE_UP;
    hs_rules rules = solver->rules;
    rules.max = hs_usable_walls(&rules, solver->n, solver->k).max;
    hs_remainders *remainders = hs_scratch_remainders(&solver->scratch);
    hs_full *search = hs_scratch_full(&solver->scratch);
    if (!remainders || !search)
        return HS_NO_MEMORY;
    const hs_low_part part = {
        .rules = &rules,
        .top = hs_min(top, rules.max),
        .n = solver->n,
        .from = solver->from,
        .to = solver->k,
        .remainders = remainders,
    };
    if (!hs_full_search_and_prove(search, &part, &solver->meter))
        return HS_GAVE_UP;
    const hs_cell cell = hs_full_cell(search, solver->k);
    return keep(solver, &hs_full_kind, search, (hs_answer){cell.time, cell.ways});
}

hs_status hs_solve_chase(hs_solver *solver, int64_t n, int64_t k, int64_t last, hs_meeting *meeting)
{
    if (hs_solver_begin(solver, NULL, n, k, last) != HS_OK || last > HS_MAX_CHASE)
        return HS_OUT_OF_RANGE;
    hs_chase *search = hs_scratch_chase(&solver->scratch);
    if (!search)
        return HS_NO_MEMORY;
    solver->meter.spent = last / CHASE_CLEARED_PER_UNIT;
    const int64_t most_queued = (solver->meter.limit - solver->meter.spent) / CHASE_WORK;
    *meeting = hs_chase_search(search, n, k, last, most_queued);
    solver->meter.spent += (int64_t)search->queued * CHASE_WORK;
    return hs_meter_is_over(&solver->meter) ? HS_TOO_MUCH_WORK : HS_OK;
}
