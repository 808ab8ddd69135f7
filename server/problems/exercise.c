#include "exercise.h"

#include <inttypes.h>

#include "base/digits.h"
#include "output.h"

enum {
    LONGEST_PATH = 2000000 /* positions, which a program can print within its limit on output */
};

bool exercise_is_possible(const problem_info *original, error_info *error)
{
    if (original->terms.target_moves)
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

static bool widen_for(const problem_value *value, const question *ruled, hs_rules *rules,
                      error_info *error)
{
    if (ruled->max_given || value->max <= rules->max)
        return true;
    size_t culprit = 0;
    rules->max = HS_MAX_WALL;
    hs_status status = hs_rules_check_wide(rules, &culprit);
    if (status == HS_OK)
        return true;
    char name[HS_MOVE_NAME_SIZE];
    hs_move_name(&rules->moves[culprit], name);
    return fail(error, INVALID_VALUE, "moves",
                "%s goes up to %" PRId64 ", which the move %s cannot serve: %s; change it, or add "
                "--max 1000000",
                value->name, value->max, name, hs_status_text(status));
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

bool exercise_make(exercise *self, const problem_info *original, const question *ruled,
                   error_info *error)
{
    *self = (exercise){.problem = *original};
    self->problem.original = original;
    hs_rules rules = ruled->rules;
    for (const problem_value *value = original->values; value->name; value++)
        if (!widen_for(value, ruled, &rules, error))
            return false;
    write_rules(self, &rules);
    return check_fixed_end(original->k, &rules, error) &&
           cut_to_walls(&self->problem, &rules, error);
}

static bool fail_for(const question *asked, const char *cause, const char *cure, error_info *error)
{
    return fail(error, INVALID_VALUE, NULL, "from %" PRId64 " to %" PRId64 " %s; %s", asked->n,
                asked->k, cause, cure);
}

bool exercise_check(const problem_info *problem, const problem_input *input, hs_solver *solver,
                    bool *is_new, error_info *error)
{
    question asked = case_question(problem, &input->cases[0]);
    hs_answer found;
    hs_status status = question_solve(&asked, solver, EFFORT_ANY, &found);
    if (status != HS_OK)
        return fail_for(&asked, hs_status_text(status), EXERCISE_CURE, error);
    if (fields_have(&problem->prints, FIELD_WAYS) && found.ways > MAX_EXACT_NUMBER)
        return fail_for(&asked, "there are over 9007199254740991 fastest ways, too many to count",
                        "lower --max, change the moves, or start from 1697, which counts none",
                        error);
    hs_way way = {0};
    if (fields_have(&problem->prints, FIELD_PATH))
        hs_way_at(solver, 0, &way);
    if (way.length > LONGEST_PATH)
        return fail_for(&asked, "the path has over 2000000 positions, too many to print",
                        "lower --max", error);

    question usual = case_question(problem->original, &input->cases[0]);
    hs_answer usual_found;
    if (question_solve(&usual, solver, EFFORT_ANY, &usual_found) == HS_OK)
        *is_new |= problem_tells_apart(problem, found, usual_found);
    return true;
}
