#include "exercise.h"

#include <inttypes.h>

#include "base/digits.h"
#include "output.h"

enum {
    LONGEST_PATH = 2000000 /* positions, which a program can print within its limit on output */
};

bool exercise_is_possible(const problem_info *original, error_info *error)
{
    if (original->quirks.target_moves)
        return fail(error, INVALID_VALUE, NULL,
                    "%s cannot take other rules, since its target moves; start from 1697",
                    original->id);
    for (const problem_value *value = original->values; value->name; value++)
        if (strcmp(value->name, original->n) != 0 && strcmp(value->name, original->k) != 0)
            return fail(error, INVALID_VALUE, NULL,
                        "%s cannot take other rules, since its input sets its own by %s; start "
                        "from a problem such as 1697",
                        original->id, value->name);
    return true;
}

/* `end` is the name of a value, or a position that the problem fixes. */
static bool check_fixed_end(const char *end, const hs_rules *rules, error_info *error)
{
    int64_t position = 0;
    if (!digits_read(span_of(end), &position) || (position >= rules->min && position <= rules->max))
        return true;
    return fail(error, INVALID_VALUE, NULL,
                "every way of this problem ends at %s, which is outside the walls; change --min or "
                "--max",
                end);
}

static bool cut_to_walls(problem_info *problem, const hs_rules *rules, error_info *error)
{
    for (problem_value *value = problem->values; value->name; value++) {
        const problem_value whole = *value;
        value->min = MAX(value->min, rules->min);
        value->max = MIN(value->max, rules->max);
        if (value->min >= value->max)
            return fail(error, INVALID_VALUE, NULL,
                        "%s runs from %" PRId64 " to %" PRId64 ", and the walls leave it no choice "
                        "of values; change --min or --max",
                        value->name, whole.min, whole.max);
        if (value->above) {
            problem_value *lower =
                &problem->values[problem_value_named(problem, span_of(value->above))];
            value->min = lower->min + 1;
            lower->max = value->max - 1;
        }
    }
    return true;
}

static void write_rules(exercise *self, const hs_rules *rules)
{
    for (size_t i = 0; i < rules->count; i++)
        text_append(self->moves, sizeof self->moves, "%s%s", i == 0 ? "" : ",",
                    move_spelled(&rules->moves[i]).text);
    digits_write(self->min, rules->min);
    digits_write(self->max, rules->max);
    self->problem.moves = self->moves;
    self->problem.min = self->min;
    self->problem.max = self->max;
}

bool exercise_make(exercise *self, const problem_info *original, const hs_rules *rules,
                   error_info *error)
{
    *self = (exercise){.problem = *original};
    self->problem.original = original;
    write_rules(self, rules);
    return check_fixed_end(original->k, rules, error) && cut_to_walls(&self->problem, rules, error);
}

static bool fail_for(const question *asked, const char *cause, error_info *error)
{
    return fail(error, INVALID_VALUE, NULL, "from %" PRId64 " to %" PRId64 " %s", asked->n,
                asked->k, cause);
}

bool exercise_check(const problem_info *problem, const problem_input *input, hs_solver *solver,
                    buffer *right, bool *is_new, error_info *error)
{
    question asked = case_question(problem, &input->cases[0]);
    hs_answer found;
    hs_status status = question_solve(&asked, solver, HS_MAX_WORK, &found);
    if (status != HS_OK)
        return fail_for(&asked, hs_status_text(status), error);
    if (fields_have(&problem->prints, FIELD_WAYS) && found.ways > MAX_EXACT_NUMBER)
        return fail_for(&asked, "there are over 9007199254740991 fastest ways, too many to count",
                        error);
    hs_way way = {0};
    if (fields_have(&problem->prints, FIELD_PATH))
        hs_way_at(solver, 0, &way);
    if (way.length > LONGEST_PATH)
        return fail_for(&asked, "the path has over 2000000 positions, too many to print", error);
    if (right)
        output_write_case(right, problem, &(solved_question){&asked, found, solver});

    question usual = case_question(problem->original, &input->cases[0]);
    hs_answer usual_found;
    if (question_solve(&usual, solver, HS_MAX_WORK, &usual_found) == HS_OK)
        *is_new |= problem_tells_apart(problem, found, usual_found);
    return true;
}
