/* Chooses the search for a question. No one search settles them all, so they are tried in turn, the
 * cheap ones first. Each either gives the true answer or gives up, so the order changes no answer.
 */
#include "rules.h"
#include "solver.h"

enum {
    /* On a short line the full search is sure to answer, so no other is given much room. */
    POSITIONS_PER_SPOT = 32,
    FEWEST_SPOTS = 64,
    MOST_WORK = 150 * 1000 * 1000 /* on a long line */
};

typedef hs_status attempt(hs_solver *solver);

static bool is_wide(const hs_solver *solver)
{
    return hs_rules_are_wide(solver->rules, &(size_t){0});
}

static bool is_short_line(const hs_solver *solver)
{
    return solver->rules->max <= HS_MAX_LINE;
}

static bool has_far_end(const hs_solver *solver)
{
    return solver->n > HS_MAX_LINE || solver->k > HS_MAX_LINE;
}

static hs_status try_jump(hs_solver *solver)
{
    if (!is_wide(solver))
        return HS_NOT_WIDE;
    hs_status status = hs_solver_run_jump(solver, HS_FEW_STOPS);
    return status == HS_SEARCH_TOO_LARGE ? hs_solver_run_jump(solver, HS_MAX_STOPS) : status;
}

static hs_status try_small_meet(hs_solver *solver)
{
    const int64_t share = (solver->rules->max - solver->rules->min) / POSITIONS_PER_SPOT;
    return hs_solver_run_meet(solver, (size_t)hs_min(FEWEST_SPOTS + share, HS_FEW_SPOTS));
}

static hs_status try_full(hs_solver *solver)
{
    return has_far_end(solver) ? HS_NEEDS_WALL : hs_solver_run_full(solver);
}

static hs_status try_large_meet(hs_solver *solver)
{
    return hs_solver_run_meet(solver, HS_MOST_SPOTS);
}

static bool is_unsettled(hs_status status)
{
    return status == HS_NOT_CLASSIC || status == HS_NOT_WIDE || status == HS_SEARCH_TOO_LARGE ||
           status == HS_NEEDS_WALL;
}

static hs_status try_in_turn(hs_solver *solver, attempt *const *attempts)
{
    if (!is_short_line(solver))
        solver->meter.limit = hs_min(solver->most_work, MOST_WORK);
    hs_status status = HS_NEEDS_WALL;
    for (; *attempts && is_unsettled(status); attempts++)
        status = (*attempts)(solver);
    const bool met_own_limit =
        status == HS_TOO_MUCH_WORK && solver->meter.limit < solver->most_work;
    if (!is_unsettled(status) && !met_own_limit)
        return status;
    return is_wide(solver) && has_far_end(solver) ? HS_SEARCH_TOO_LARGE : HS_NEEDS_WALL;
}

static hs_status solve(hs_solver *solver, int64_t last, attempt *const *attempts, hs_answer *answer)
{
    hs_status status = hs_solver_check(solver, last);
    if (status == HS_OK)
        status = try_in_turn(solver, attempts);
    return hs_solver_finish(solver, status, answer);
}

hs_status hs_solve_any(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k,
                       hs_answer *answer)
{
    static attempt *const attempts[] = {
        hs_solver_run_pruned, try_jump, hs_solver_run_remainders, try_small_meet, try_full,
        try_large_meet,       NULL};
    hs_solver_begin(solver, rules, n, k);
    return solve(solver, HS_MAX_POSITION, attempts, answer);
}

hs_status hs_solve_full_first(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k,
                              hs_answer *answer)
{
    static attempt *const attempts[] = {
        try_full, hs_solver_run_pruned, try_jump, hs_solver_run_remainders, try_large_meet, NULL};
    hs_solver_begin(solver, rules, n, k);
    return solve(solver, HS_MAX_LINE, attempts, answer);
}
