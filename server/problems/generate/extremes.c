#include "extremes.h"

#include "problems/output.h"

enum {
    MOST_CANDIDATES = 4000,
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

hs_status extremes_find(sampler *source, hs_solver *solver, scored_case best[][KEPT_PER_EXTREME])
{
    int64_t spent = 0;
    for (int i = 0; i < MOST_CANDIDATES && spent < MOST_WORK; i++) {
        problem_case values =
            i % 2 ? sample_case(source, SPREAD_MIXED) : sample_reachable(source, SPREAD_MIXED);
        if (!case_is_valid(source->problem, &values))
            continue;
        question asked = case_question(source->problem, &values);
        hs_answer found;
        hs_status status = case_solve(source->problem, &asked, solver, HS_MAX_WORK, &found);
        if (status == HS_NO_MEMORY)
            return status;
        const int64_t work = hs_last_work(solver);
        spent += work;
        if (status != HS_OK)
            continue;
        bool is_reached = found.time != HS_NONE;
        const int64_t scores[EXTREME_COUNT] = {
            [EXTREME_LONGEST] = found.time,
            /* A plain search spreads furthest where the way is long though it does not walk far. */
            [EXTREME_WIDEST] = work > 0 || found.time > LONGEST_WITHOUT_A_WALK ? work : found.time,
            [EXTREME_MOST_WAYS] = found.ways > 1 ? found.ways : 0,
            [EXTREME_OVERSHOOT] = overshoot_of(&asked, solver),
            [EXTREME_OUT_OF_REACH] = is_reached ? 0 : work,
        };
        for (extreme kind = 0; kind < EXTREME_COUNT; kind++)
            enter(best[kind], scores[kind], &values);
    }
    return HS_OK;
}
