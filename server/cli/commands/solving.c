#include "solving.h"

#include <inttypes.h>

#include "console.h"
#include "problems/exercise.h"

static bool succeeds(hs_status status)
{
    if (status != HS_OK)
        complain("%s", hs_status_text(status));
    return status == HS_OK;
}

/* What a command needs of an exercise: the answer to one input, or to every test of a seed. */
typedef struct {
    const problem_input *input;
    const test_set *tests; /* or NULL */
} task;

static bool is_answered(const problem_info *problem, const problem_input *input, hs_solver *solver)
{
    return case_is_valid(problem, &input->cases[0]) &&
           exercise_check(problem, input, solver, NULL, &(bool){0}, &(error_info){0});
}

static bool can_do(const problem_info *problem, task wanted, hs_solver *solver)
{
    static test_set tests;
    if (!wanted.tests)
        return is_answered(problem, wanted.input, solver);
    bool ok = test_set_make(problem, wanted.tests->seed, solver, &tests) == HS_OK;
    for (size_t i = 0; ok && i < tests.inputs.count; i++)
        ok = is_answered(problem, &tests.inputs.of[i], solver);
    return ok;
}

/* A wall is advised only once it has been seen to work. */
static void advise_wall(const problem_info *problem, task wanted, hs_solver *solver,
                        error_info *error)
{
    hs_rules rules = case_question(problem, &wanted.input->cases[0]).rules;
    const int64_t given = rules.max;
    for (rules.max = HS_MAX_LINE; rules.max > rules.min; rules.max /= 10) {
        exercise walled;
        if (rules.max < given &&
            exercise_make(&walled, problem->original, &rules, &(error_info){0}) &&
            can_do(&walled.problem, wanted, solver)) {
            error_advise(error, "it works with --max %" PRId64 ", which your students must be told",
                         rules.max);
            return;
        }
    }
    error_advise(error, "hideseek cannot answer this with these rules");
}

static bool solve_exercise(const problem_info *problem, task wanted, hs_solver *solver,
                           buffer *right, bool *is_new)
{
    error_info error;
    if (exercise_check(problem, wanted.input, solver, right, is_new, &error))
        return true;
    advise_wall(problem, wanted, solver, &error);
    complain("%s", error.detail);
    return false;
}

bool solve_input(const problem_info *problem, const problem_input *input, buffer *right,
                 const span *printed, fault_list *faults)
{
    hs_solver *solver = hs_solver_new();
    bool ok = succeeds(solver ? HS_OK : HS_NO_MEMORY);
    if (ok && problem->original)
        ok = solve_exercise(problem, (task){input, NULL}, solver, NULL, &(bool){0});
    if (ok)
        ok = succeeds(output_judge(problem, input, solver, ANY_WORK, right, printed, faults));
    hs_solver_free(solver);
    return ok;
}

bool make_tests(const problem_info *problem, int64_t seed, test_set *tests)
{
    hs_solver *solver = hs_solver_new();
    const bool ok = succeeds(solver ? test_set_make(problem, seed, solver, tests) : HS_NO_MEMORY);
    hs_solver_free(solver);
    return ok;
}

bool solve_tests(const problem_info *problem, const test_set *tests, output_taker *take,
                 const void *context)
{
    hs_solver *solver = hs_solver_new();
    bool is_new = false;
    bool ok = succeeds(solver ? HS_OK : HS_NO_MEMORY);
    for (size_t i = 0; ok && i < tests->inputs.count; i++) {
        buffer right = {0};
        const problem_input *test = &tests->inputs.of[i];
        if (problem->original)
            ok = solve_exercise(problem, (task){test, tests}, solver, &right, &is_new);
        else
            ok = succeeds(output_judge(problem, test, solver, ANY_WORK, &right, NULL, NULL));
        if (ok && take)
            ok = take(context, i, &right);
        buffer_free(&right);
    }
    hs_solver_free(solver);
    if (ok && problem->original && !is_new)
        complain("these rules change no test's answer, so a solution of %s itself may pass",
                 problem->id);
    return ok;
}
