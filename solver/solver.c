/* The solver's life, and the checks in front of each search. */
#include "solver.h"

#include <stdlib.h>

#include "full/full.h"
#include "jump/jump.h"
#include "rules.h"

enum {
    SMALL_GRAPH = 4096,
    /* What a move tried at a position costs, in units of work. */
    EVEN_WORK = 1,
    UNEVEN_WORK = 8,
    JUMP_WORK = 4,
    UNCACHED_JUMP_WORK = 8,
    CACHED_STOPS = 32768,
};

hs_solver *hs_solver_new(void)
{
    return calloc(1, sizeof(hs_solver));
}

void hs_solver_free(hs_solver *solver)
{
    if (!solver)
        return;
    free(solver->full);
    free(solver->graph);
    free(solver->chase);
    free(solver);
}

static bool within(int64_t x, int64_t min, int64_t max)
{
    return x >= min && x <= max;
}

/* Forgets the last search. NULL rules are the classic moves with no upper wall. */
static void begin(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k)
{
    solver->kind = NULL;
    solver->has_table = false;
    solver->mark_count = 0;
    solver->work = 0;
    solver->n = n;
    solver->k = k;
    solver->rules = rules ? &solver->own_rules : &hs_open_classic_rules;
    if (rules)
        solver->own_rules = *rules;
}

static hs_answer keep(hs_solver *solver, const hs_search_kind *kind, void *search, hs_answer found)
{
    solver->kind = kind;
    solver->search = search;
    return solver->answer = found;
}

static hs_status solve_pruned(hs_solver *solver, int32_t teleport_cost, hs_answer *answer)
{
    if (!within(solver->n, 0, HS_MAX_POSITION) || !within(solver->k, 0, HS_MAX_POSITION))
        return HS_OUT_OF_RANGE;
    hs_answer found = hs_pruned_search(&solver->pruned, teleport_cost, solver->n, solver->k);
    *answer = keep(solver, &hs_pruned_kind, &solver->pruned, found);
    return HS_OK;
}

hs_status hs_solve(hs_solver *solver, int64_t n, int64_t k, hs_answer *answer)
{
    begin(solver, NULL, n, k);
    return solve_pruned(solver, 1, answer);
}

hs_status hs_solve_pruned(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k,
                          hs_answer *answer)
{
    begin(solver, rules, n, k);
    bool walls_are_clear = rules->min == 0 && n <= rules->max && k < rules->max;
    if (!hs_moves_are_classic(rules) || !walls_are_clear)
        return HS_NOT_CLASSIC;
    return solve_pruned(solver, rules->moves[2].cost, answer);
}

static void drop_large_graph(hs_solver *solver)
{
    if (solver->graph && solver->graph->capacity > SMALL_GRAPH) {
        free(solver->graph);
        solver->graph = NULL;
    }
}

static hs_status prepare_full(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k)
{
    begin(solver, rules, n, k);
    const hs_rules *given = rules ? rules : hs_classic_rules();
    size_t culprit = 0;
    hs_status status = hs_rules_check(given, &culprit);
    if (status != HS_OK)
        return status;
    if (!within(n, given->min, given->max) || !within(k, given->min, given->max))
        return HS_OUT_OF_RANGE;
    drop_large_graph(solver);
    if (!solver->full)
        solver->full = calloc(1, sizeof *solver->full);
    if (!solver->full)
        return HS_NO_MEMORY;

    /* No classic shortest way goes further: see the argument in pruned.c. */
    if (!rules) {
        solver->own_rules = *given;
        solver->own_rules.max = (n > k ? n : k) + 1;
    }
    return HS_OK;
}

hs_status hs_solve_full(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k,
                        hs_answer *answer)
{
    hs_status status = prepare_full(solver, rules, n, k);
    if (status != HS_OK)
        return status;
    hs_full_search(solver->full, &solver->own_rules, n, k);
    size_t tried = solver->full->reached * solver->full->step_count;
    solver->work = (int64_t)tried * (solver->full->even_costs ? EVEN_WORK : UNEVEN_WORK) +
                   (solver->own_rules.max - solver->own_rules.min) / 128; /* to clear the map */
    hs_cell cell = hs_full_cell(solver->full, k);
    *answer = keep(solver, &hs_full_kind, solver->full, (hs_answer){cell.time, cell.ways});
    return HS_OK;
}

static bool make_graph(hs_solver *solver, size_t stops)
{
    if (solver->graph && solver->graph->capacity >= stops)
        return true;
    if (stops > SMALL_GRAPH) {
        free(solver->full);
        free(solver->chase);
        solver->full = NULL;
        solver->chase = NULL;
    }
    free(solver->graph);
    solver->graph = hs_graph_new(stops > SMALL_GRAPH ? HS_MAX_STOPS : SMALL_GRAPH);
    return solver->graph != NULL;
}

hs_status hs_solve_wide(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k,
                        size_t most_stops, hs_answer *answer)
{
    begin(solver, rules, n, k);
    size_t culprit = 0;
    hs_status status = hs_rules_check_wide(rules, &culprit);
    if (status != HS_OK)
        return status;
    int64_t last = rules->max < HS_MAX_POSITION ? rules->max : HS_MAX_POSITION;
    if (!within(n, rules->min, last) || !within(k, rules->min, last) || most_stops < 1 ||
        most_stops > HS_MAX_STOPS)
        return HS_OUT_OF_RANGE;
    if (!make_graph(solver, most_stops))
        return HS_NO_MEMORY;
    hs_graph *graph = solver->graph;
    status = hs_jump_search(graph, rules, n, k, most_stops, answer);
    solver->work = (int64_t)(graph->settled_count * (graph->jump_count + 1)) *
                   (graph->settled_count > CACHED_STOPS ? UNCACHED_JUMP_WORK : JUMP_WORK);
    if (status == HS_OK)
        keep(solver, &hs_jump_kind, graph, *answer);
    return status;
}

hs_status hs_solve_chase(hs_solver *solver, int64_t n, int64_t k, int64_t last, hs_meeting *meeting)
{
    begin(solver, NULL, n, k);
    if (last > HS_MAX_CHASE || !within(n, 0, last) || !within(k, 0, last))
        return HS_OUT_OF_RANGE;
    drop_large_graph(solver);
    if (!solver->chase)
        solver->chase = malloc(sizeof *solver->chase);
    if (!solver->chase)
        return HS_NO_MEMORY;
    *meeting = hs_chase_search(solver->chase, n, k, last);
    solver->work = (int64_t)solver->chase->queued * 3 * EVEN_WORK + last / 128;
    return HS_OK;
}

int64_t hs_last_work(const hs_solver *solver)
{
    return solver->work;
}

hs_status hs_table(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t to)
{
    hs_status status = prepare_full(solver, rules, n, to);
    if (status != HS_OK)
        return status;
    hs_full_search(solver->full, &solver->own_rules, n, HS_NONE);
    solver->has_table = true;
    return HS_OK;
}

hs_status hs_table_cell(const hs_solver *solver, int64_t x, hs_cell *cell)
{
    if (!solver->has_table)
        return HS_NOT_SOLVED;
    if (!within(x, solver->own_rules.min, solver->k))
        return HS_OUT_OF_RANGE;
    *cell = hs_full_cell(solver->full, x);
    return HS_OK;
}
