#include "question_reader.h"

#include "rules_reader.h"

bool question_read_rules(const members *given, bool full, question *asked)
{
    const rule_values rules = {&given->of[MEMBER_MOVES], &given->of[MEMBER_MIN],
                               &given->of[MEMBER_MAX]};
    return rules_read(rules, full, asked, given->error);
}

bool question_read_position(const question *asked, const value *item, int64_t *position,
                            error_info *error)
{
    bool max_holds = (asked->full || asked->max_given) && asked->rules.max < HS_MAX_POSITION;
    int64_t last = max_holds ? asked->rules.max : HS_MAX_POSITION;
    *position = 0;
    if (value_required_integer(item, asked->rules.min, last, position, error))
        return true;
    if (asked->full && !asked->max_given && *position > HS_MAX_LINE)
        return rules_advise_on_short_line(&asked->rules, error);
    return asked->has_own_rules ? error_advise(error, "the line runs from min to max") : false;
}

bool question_read_ends(question *asked, const value *n, const value *k, error_info *error)
{
    if (!question_read_position(asked, n, &asked->n, error) ||
        !question_read_position(asked, k, &asked->k, error))
        return false;
    if (!asked->has_own_rules || (asked->n <= asked->rules.max && asked->k <= asked->rules.max))
        return true;
    /* A free move that went one way on the short line may go both ways on the long one. */
    asked->rules.max = HS_MAX_WALL;
    return rules_check(asked, error);
}

bool question_read(const members *given, question *asked)
{
    bool full = false;
    return value_choice(&given->of[MEMBER_SEARCH], "auto", "full", &full, given->error) &&
           question_read_rules(given, full, asked) &&
           question_read_ends(asked, &given->of[MEMBER_N], &given->of[MEMBER_K], given->error);
}
