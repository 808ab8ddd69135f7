#include "extremes.h"

#include "base/digits.h"
#include "problems/output.h"

enum {
    MOST_CANDIDATES = 4000,
    TABLES = 8,
    LONGEST_WITHOUT_A_WALK = 200, /* seconds of a classic way */
    MOST_WORK = 20 * 1000 * 1000  /* of all candidates together */
};

/* Puts a case among the best if its score is high enough. Of equal scores, the first is kept. */
static void enter(scored_case best[KEPT_PER_EXTREME], int64_t score, const problem_case *values)
{
    for (size_t i = 0; i < KEPT_PER_EXTREME; i++)
        if (best[i].score == score)
            return;
    scored_case next = {score, *values};
    for (size_t i = 0; i < KEPT_PER_EXTREME; i++) {
        if (next.score > best[i].score) {
            scored_case displaced = best[i];
            best[i] = next;
            next = displaced;
        }
    }
}

/* The highest position of the first way, if that is past both its ends, and otherwise 0. */
static int64_t overshoot_of(const question *asked, hs_solver *solver)
{
    hs_way way = {0};
    hs_way_at(solver, 0, &way);
    int64_t top = 0;
    for (size_t i = 0; i < way.run_count; i++)
        top = MAX(top, way.runs[i].to);
    return top > asked->n && top > asked->k ? top : 0;
}

/* Solves a valid case, and enters it for each extreme. */
static hs_status try_case(const problem_info *problem, const problem_case *values,
                          hs_solver *solver, scored_case best[][KEPT_PER_EXTREME])
{
    question asked = case_question(problem, values);
    hs_answer found;
    const hs_status status = case_solve(problem, &asked, solver, HS_MAX_WORK, &found);
    if (status != HS_OK)
        return status;
    /* A count that cannot be printed would leave an exercise with no right output. */
    if (fields_have(&problem->prints, FIELD_WAYS) && found.ways > MAX_EXACT_NUMBER)
        return HS_OK;
    const int64_t work = hs_last_work(solver);
    const int64_t scores[EXTREME_COUNT] = {
        [EXTREME_LONGEST] = found.time,
        /* A plain search spreads furthest where the way is long though it does not walk far. */
        [EXTREME_WIDEST] = work > 0 || found.time > LONGEST_WITHOUT_A_WALK ? work : found.time,
        [EXTREME_MOST_WAYS] = found.ways > 1 ? found.ways : 0,
        [EXTREME_OVERSHOOT] = overshoot_of(&asked, solver),
        [EXTREME_OUT_OF_REACH] = found.time != HS_NONE ? 0 : work,
    };
    for (extreme kind = 0; kind < EXTREME_COUNT; kind++)
        enter(best[kind], scores[kind], values);
    return HS_OK;
}

/* Sets a case's target to the one that has the most ways from its start that can be printed. The
 * table has a wall, so that it is never refused. */
static hs_status aim_at_most_ways(const problem_info *problem, problem_case *values,
                                  hs_solver *solver)
{
    const size_t target = problem_value_named(problem, span_of(problem->k));
    const value_range range = case_range(problem, values, target);
    question asked = case_question(problem, values);
    asked.rules.max = MIN(asked.rules.max, HS_MAX_LINE);
    const hs_status status = hs_table_any(solver, &asked.rules, asked.n, range.min, range.max);
    int64_t most = 0;
    hs_cell cell;
    for (int64_t x = range.min; hs_table_cell(solver, x, &cell) == HS_OK; x++) {
        if (cell.ways > most && cell.ways <= MAX_EXACT_NUMBER) {
            most = cell.ways;
            values->of[target] = x;
        }
    }
    return status;
}

/* Few pairs have very many ways, so random ones would let a count in an int pass. */
static hs_status try_tables(const problem_info *problem, hs_solver *solver,
                            scored_case best[][KEPT_PER_EXTREME])
{
    const size_t start = problem_value_named(problem, span_of(problem->n));
    problem_case values = sample_case(&(sampler){problem, 3}, SPREAD_EVEN);
    const value_range range = case_range(problem, &values, start);
    hs_status status = HS_OK;
    for (int64_t i = 0; i < TABLES && status != HS_NO_MEMORY; i++) {
        values.of[start] = range.min + (range.max - range.min) * i / (TABLES - 1);
        status = aim_at_most_ways(problem, &values, solver);
        if (status == HS_OK)
            status = try_case(problem, &values, solver, best);
    }
    return status == HS_NO_MEMORY ? status : HS_OK;
}

hs_status extremes_find(sampler *source, hs_solver *solver, scored_case best[][KEPT_PER_EXTREME])
{
    const problem_info *problem = source->problem;
    int64_t spent = 0;
    for (int i = 0; i < MOST_CANDIDATES && spent < MOST_WORK; i++) {
        const problem_case values =
            i % 2 ? sample_case(source, SPREAD_MIXED) : sample_reachable(source, SPREAD_MIXED);
        if (!case_is_valid(problem, &values))
            continue;
        if (try_case(problem, &values, solver, best) == HS_NO_MEMORY)
            return HS_NO_MEMORY;
        spent += hs_last_work(solver);
    }
    return fields_have(&problem->prints, FIELD_WAYS) ? try_tables(problem, solver, best) : HS_OK;
}
