/* Chooses the search for a question. No one search settles them all, so they are tried in turn, the
 * cheap ones first. Each gives the true answer or gives up, so the order changes no answer.
 *
 * All of them share HS_MAX_WORK. The shortcuts stop early, and leave enough for a whole full
 * search.
 */
#include "full/full.h"
#include "rules.h"
#include "solver.h"

enum {
    /* These keep the search from both ends cheaper than the full search that may follow it. */
    POSITIONS_PER_NEAR_NODE = 64,
    POSITIONS_PER_NODE = 32,
    FEWEST_NODES = 3300,

    NEAR_MARGIN = 1024,
    SMALL_END = 1000,
    LAST_CHEAP_END = HS_MAX_LINE / 10,
    MOST_SHORTCUT_WORK = HS_MAX_WORK / 6,
};

static int64_t higher_end(const hs_solver *solver)
{
    return hs_max(solver->n, solver->k);
}

/* Returns a position that a fastest way seldom passes. Only dividing leads back from far above. */
static int64_t near_top(const hs_solver *solver)
{
    const int64_t high = higher_end(solver);
    return NEAR_MARGIN + (hs_rules_scale_by(&solver->rules, '/') ? 4 * high : high + high / 64);
}

static hs_status meet_before_full(hs_solver *solver, int64_t top, int64_t positions_per_node)
{
    const int64_t share = (hs_min(top, solver->rules.max) - solver->rules.min) / positions_per_node;
    return hs_solver_run_meet(solver, (size_t)hs_min(FEWEST_NODES + share, HS_FEW_NODES));
}

static hs_status try_jump(hs_solver *solver)
{
    return hs_solver_run_jump(solver, HS_FEW_STOPS);
}

static hs_status try_large_jump(hs_solver *solver)
{
    return hs_solver_run_jump(solver, HS_MOST_STOPS);
}

static hs_status try_near_full(hs_solver *solver)
{
    return hs_solver_run_full(solver, hs_min(near_top(solver), HS_LINE_SIZE - 1));
}

/* The near search's proof fails if a way can go above its top and be back in a few moves. So the
 * faster the moves can do that, the lower the ends for which it is worth trying. */
static bool may_stay_near(const hs_solver *solver)
{
    const hs_rules *rules = &solver->rules;
    const bool leaps_up = hs_longest_stride(rules, 1) > NEAR_MARGIN;
    const bool leaps_down = hs_longest_stride(rules, -1) > NEAR_MARGIN;
    if (leaps_down || (leaps_up && hs_rules_scale_by(rules, '/')))
        return false;
    if (hs_rules_multiply_and_divide(rules))
        return higher_end(solver) <= SMALL_END;
    return higher_end(solver) <= (leaps_up ? LAST_CHEAP_END : HS_MAX_LINE);
}

/* A long walk would fill any room that the search from both ends is given. */
static hs_status try_near(hs_solver *solver)
{
    if (!may_stay_near(solver))
        return HS_GAVE_UP;
    const hs_status status = meet_before_full(solver, near_top(solver), POSITIONS_PER_NEAR_NODE);
    return status == HS_GAVE_UP ? try_near_full(solver) : status;
}

static hs_status try_meet(hs_solver *solver)
{
    return meet_before_full(solver, HS_MAX_WALL, POSITIONS_PER_NODE);
}

static hs_status try_full(hs_solver *solver)
{
    return hs_solver_run_full(solver, HS_LINE_SIZE - 1);
}

static hs_status try_large_meet(hs_solver *solver)
{
    return hs_solver_run_meet(solver, HS_MOST_NODES);
}

typedef struct {
    hs_status (*run)(hs_solver *solver);
    enum {
        USUAL,
        SHORTCUT,
        WHOLE_LINE
    } kind;
} attempt;

static const attempt for_pair[] = {
    {hs_solver_run_pruned, USUAL},
    {try_jump, USUAL},
    {try_large_jump, USUAL},
    {hs_solver_run_remainders, USUAL},
    {try_near, SHORTCUT},
    {try_meet, USUAL},
    {try_full, WHOLE_LINE},
    {try_large_meet, USUAL},
    {NULL, USUAL},
};

/* On a short line the full search needs no proof and is sure to answer, so nothing may spend its
 * work. */
static bool is_shortcut(const hs_solver *solver, const attempt *next)
{
    return next->kind == SHORTCUT || (next->kind == USUAL && solver->rules.max <= HS_MAX_LINE);
}

static int64_t shortcut_work(const hs_solver *solver)
{
    const int64_t full_work = (int64_t)solver->rules.count * HS_UNEVEN_WORK * HS_LINE_SIZE;
    return hs_min(MOST_SHORTCUT_WORK, HS_MAX_WORK - full_work);
}

/* `begun` is the work that had been spent before this question. */
static hs_status try_in_turn(hs_solver *solver, const attempt *next, int64_t begun)
{
    hs_meter *meter = &solver->meter;
    const int64_t limit = meter->limit;
    hs_status status = HS_GAVE_UP;
    for (; next->run && status == HS_GAVE_UP; next++) {
        meter->limit = limit;
        if (is_shortcut(solver, next))
            meter->limit = hs_min(limit, begun + shortcut_work(solver));
        if (!hs_meter_is_over(meter))
            status = next->run(solver);
    }
    meter->limit = limit;
    return status;
}

/* Says why every search gave up, if they did. */
static hs_status conclude(const hs_solver *solver, hs_status status)
{
    if (status != HS_GAVE_UP)
        return status;
    if (hs_meter_is_over(&solver->meter) && solver->most_work < HS_MAX_WORK)
        return HS_TOO_MUCH_WORK;
    return higher_end(solver) > HS_MAX_LINE ? HS_SEARCH_TOO_LARGE : HS_NEEDS_WALL;
}

static hs_status give_answer(const hs_solver *solver, hs_status status, hs_answer *answer)
{
    if (status == HS_OK)
        *answer = solver->answer;
    return conclude(solver, status);
}

hs_status hs_solve_any(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k,
                       hs_answer *answer)
{
    hs_status status = hs_solver_begin(solver, rules, n, k, HS_MAX_POSITION);
    if (status == HS_OK)
        status = try_in_turn(solver, for_pair, 0);
    return give_answer(solver, status, answer);
}

hs_status hs_solve(hs_solver *solver, int64_t n, int64_t k, hs_answer *answer)
{
    return hs_solve_any(solver, NULL, n, k, answer);
}

hs_status hs_solve_full(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k,
                        hs_answer *answer)
{
    static const attempt full_first[] = {{try_near_full, SHORTCUT}, {NULL, USUAL}};
    hs_status status = hs_solver_begin(solver, rules, n, k, HS_MAX_LINE);
    if (status == HS_OK)
        status = try_in_turn(solver, full_first, 0);
    if (status == HS_GAVE_UP)
        status = try_in_turn(solver, for_pair, 0);
    return give_answer(solver, status, answer);
}

static hs_status solve_cell(hs_solver *solver)
{
    return try_in_turn(solver, for_pair, solver->meter.spent);
}

static hs_status try_cells(hs_solver *solver)
{
    return hs_solver_run_cells(solver, solve_cell);
}

/* With these rules a small cell's way is short, so all the cells cost less than one full search. */
static bool has_cheap_cells(const hs_solver *solver)
{
    return hs_rules_multiply_and_divide(&solver->rules) && may_stay_near(solver);
}

/* Only with even costs do the cells and the full search agree on `prev`. */
static hs_status try_cheap_cells(hs_solver *solver)
{
    const bool goes_first = has_cheap_cells(solver) && hs_costs_are_even(&solver->rules);
    return goes_first ? try_cells(solver) : HS_GAVE_UP;
}

/* A proof that fails must leave some work for cheap cells. */
static hs_status try_full_table(hs_solver *solver)
{
    if (has_cheap_cells(solver))
        solver->meter.limit = hs_min(solver->meter.limit, HS_MAX_WORK - shortcut_work(solver));
    return try_full(solver);
}

static const attempt for_table[] = {
    {try_near_full, SHORTCUT},
    {try_cheap_cells, SHORTCUT},
    {try_full_table, WHOLE_LINE},
    {try_cells, USUAL},
    {NULL, USUAL},
};

hs_status hs_table_any(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t from,
                       int64_t to)
{
    hs_status status = hs_solver_begin(solver, rules, n, to, HS_MAX_LINE);
    if (status != HS_OK)
        return status;
    if (from < solver->rules.min || from > to)
        return HS_OUT_OF_RANGE;
    solver->from = from;
    status = try_in_turn(solver, for_table, 0);
    solver->kind = NULL;
    solver->has_table = status == HS_OK;
    return conclude(solver, status);
}
