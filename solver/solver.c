/* The solver's life, and each search behind its checks. choose.c picks among them. */
#include "solver.h"

#include <stdlib.h>

#include "full/beyond.h"
#include "full/full.h"
#include "jump/jump.h"
#include "meet/ways.h"
#include "rules.h"

enum {
    CHASE_WORK = 3, /* for each state that is queued */
    CHASE_CLEARED_PER_UNIT = 128,
    SHORT_TOP_MARGIN = 1024,
};

hs_solver *hs_solver_new(void)
{
    hs_solver *solver = calloc(1, sizeof *solver);
    if (solver)
        solver->most_work = INT64_MAX;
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
    solver->most_work = hs_max(most, 0);
}

int64_t hs_last_work(const hs_solver *solver)
{
    return solver->meter.spent;
}

static bool within(int64_t x, int64_t min, int64_t max)
{
    return x >= min && x <= max;
}

void hs_solver_begin(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k)
{
    solver->kind = NULL;
    solver->has_table = false;
    solver->mark_count = 0;
    solver->meter = (hs_meter){.limit = solver->most_work};
    solver->n = n;
    solver->k = k;
    solver->rules = rules ? &solver->own_rules : &hs_open_classic_rules;
    if (rules)
        solver->own_rules = *rules;
}

static hs_status check_ends(const hs_solver *solver, int64_t last)
{
    const hs_walls walls = {solver->rules->min, hs_min(solver->rules->max, last)};
    const bool are_inside =
        within(solver->n, walls.min, walls.max) && within(solver->k, walls.min, walls.max);
    return are_inside ? HS_OK : HS_OUT_OF_RANGE;
}

static bool has_own_rules(const hs_solver *solver)
{
    return solver->rules == &solver->own_rules;
}

hs_status hs_solver_check(const hs_solver *solver, int64_t last)
{
    hs_status status =
        has_own_rules(solver) ? hs_rules_check_any(solver->rules, &(size_t){0}) : HS_OK;
    return status == HS_OK ? check_ends(solver, last) : status;
}

static hs_status keep(hs_solver *solver, const hs_search_kind *kind, void *search, hs_answer found)
{
    solver->kind = kind;
    solver->search = search;
    solver->answer = found;
    return HS_OK;
}

hs_status hs_solver_finish(const hs_solver *solver, hs_status status, hs_answer *answer)
{
    if (status == HS_OK)
        *answer = solver->answer;
    return status;
}

/* The pruned search */

hs_status hs_solver_run_pruned(hs_solver *solver)
{
    const hs_rules *rules = solver->rules;
    const bool walls_are_clear =
        rules->min == 0 && solver->n <= rules->max && solver->k < rules->max;
    if (has_own_rules(solver) && !(hs_moves_are_classic(rules) && walls_are_clear))
        return HS_NOT_CLASSIC;
    if (check_ends(solver, HS_MAX_POSITION) != HS_OK)
        return HS_OUT_OF_RANGE;
    hs_answer found = hs_pruned_search(&solver->pruned, rules->moves[2].cost, solver->n, solver->k);
    return keep(solver, &hs_pruned_kind, &solver->pruned, found);
}

hs_status hs_solve_pruned(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k,
                          hs_answer *answer)
{
    hs_solver_begin(solver, rules, n, k);
    return hs_solver_finish(solver, hs_solver_run_pruned(solver), answer);
}

hs_status hs_solve(hs_solver *solver, int64_t n, int64_t k, hs_answer *answer)
{
    return hs_solve_pruned(solver, NULL, n, k, answer);
}

/* The jump search */

hs_status hs_solver_run_jump(hs_solver *solver, size_t most_stops)
{
    hs_graph *graph = hs_scratch_graph(&solver->scratch, most_stops);
    if (!graph)
        return HS_NO_MEMORY;
    hs_answer found;
    hs_status status = hs_jump_search(graph, solver->rules, solver->n, solver->k, most_stops,
                                      &solver->meter, &found);
    return status == HS_OK ? keep(solver, &hs_jump_kind, graph, found) : status;
}

hs_status hs_solve_wide(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k,
                        size_t most_stops, hs_answer *answer)
{
    hs_solver_begin(solver, rules, n, k);
    hs_status status = hs_rules_check_wide(rules, &(size_t){0});
    if (status != HS_OK)
        return status;
    if (check_ends(solver, HS_MAX_POSITION) != HS_OK || most_stops < 1 || most_stops > HS_MAX_STOPS)
        return HS_OUT_OF_RANGE;
    return hs_solver_finish(solver, hs_solver_run_jump(solver, most_stops), answer);
}

/* Remainders */

static hs_status find_remainders(hs_solver *solver)
{
    hs_remainders *found = hs_scratch_remainders(&solver->scratch);
    if (!found)
        return HS_NO_MEMORY;
    return hs_remainders_find(found, solver->rules, solver->n, &solver->meter) ? HS_OK
                                                                               : HS_TOO_MUCH_WORK;
}

hs_status hs_solver_run_remainders(hs_solver *solver)
{
    static const hs_search_kind no_ways = {0};
    hs_status status = find_remainders(solver);
    if (status != HS_OK)
        return status;
    if (hs_remainders_allow(solver->scratch.remainders, solver->k))
        return HS_NEEDS_WALL;
    return keep(solver, &no_ways, NULL, (hs_answer){HS_NONE, 0});
}

/* The search from both ends */

hs_status hs_solver_run_meet(hs_solver *solver, size_t most_spots)
{
    hs_meet *search = hs_scratch_meet(&solver->scratch, most_spots);
    if (!search)
        return HS_NO_MEMORY;
    hs_answer found;
    hs_status status = hs_meet_search(search, solver->rules, solver->n, solver->k, most_spots,
                                      &solver->meter, &found);
    return status == HS_OK ? keep(solver, &hs_meet_kind, search, found) : status;
}

/* The full search */

/* Searches up to `top`, and proves the positions from `from` to k. */
static hs_status search_low_part(hs_solver *solver, int64_t from, int64_t top)
{
    hs_rules rules = *solver->rules;
    /* No classic shortest way goes further: see the argument in pruned.c. */
    if (!has_own_rules(solver))
        rules.max = hs_max(solver->n, solver->k) + 1;
    hs_status status = top < rules.max ? find_remainders(solver) : HS_OK;
    if (status != HS_OK)
        return status;
    hs_full *search = hs_scratch_full(&solver->scratch);
    if (!search)
        return HS_NO_MEMORY;
    const hs_low_part part = {&rules,    hs_min(top, rules.max),    solver->n, from,
                              solver->k, solver->scratch.remainders};
    return hs_full_search_and_prove(search, &part, &solver->meter);
}

hs_status hs_solver_run_full(hs_solver *solver)
{
    hs_status status = search_low_part(solver, solver->k, HS_LINE_SIZE - 1);
    if (status != HS_OK)
        return status;
    const hs_cell cell = hs_full_cell(solver->scratch.full, solver->k);
    return keep(solver, &hs_full_kind, solver->scratch.full, (hs_answer){cell.time, cell.ways});
}

static hs_status check_short_line(const hs_solver *solver)
{
    const bool is_long = has_own_rules(solver) && solver->rules->max > HS_MAX_LINE;
    return is_long ? HS_BAD_WALLS : hs_solver_check(solver, HS_MAX_LINE);
}

hs_status hs_solve_full(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k,
                        hs_answer *answer)
{
    hs_solver_begin(solver, rules, n, k);
    hs_status status = check_short_line(solver);
    if (status != HS_OK)
        return status;
    return hs_solver_finish(solver, hs_solver_run_full(solver), answer);
}

/* A table of low positions seldom needs the whole line, so a short part is tried first. */
hs_status hs_table_any(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t from,
                       int64_t to)
{
    hs_solver_begin(solver, rules, n, to);
    hs_status status = hs_solver_check(solver, HS_MAX_LINE);
    if (status != HS_OK)
        return status;
    if (!within(from, solver->rules->min, to))
        return HS_OUT_OF_RANGE;
    const int64_t short_top = 4 * hs_max(n, to) + SHORT_TOP_MARGIN;
    status =
        short_top < HS_LINE_SIZE / 8 ? search_low_part(solver, from, short_top) : HS_NEEDS_WALL;
    if (status == HS_NEEDS_WALL)
        status = search_low_part(solver, from, HS_LINE_SIZE - 1);
    solver->table_from = from;
    solver->has_table = status == HS_OK;
    return status;
}

hs_status hs_table(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t to)
{
    hs_solver_begin(solver, rules, n, to);
    hs_status status = check_short_line(solver);
    return status == HS_OK ? hs_table_any(solver, rules, n, solver->rules->min, to) : status;
}

hs_status hs_table_cell(const hs_solver *solver, int64_t x, hs_cell *cell)
{
    if (!solver->has_table)
        return HS_NOT_SOLVED;
    if (!within(x, solver->table_from, solver->k))
        return HS_OUT_OF_RANGE;
    *cell = hs_full_cell(solver->scratch.full, x);
    return HS_OK;
}

/* The moving target */

hs_status hs_solve_chase(hs_solver *solver, int64_t n, int64_t k, int64_t last, hs_meeting *meeting)
{
    hs_solver_begin(solver, NULL, n, k);
    if (last > HS_MAX_CHASE || check_ends(solver, last) != HS_OK)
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
