#include "rules_reader.h"

enum {
    LONGEST_MOVE = 64
};

/* In a query or a form, "+1" arrives as " 1" and "*10+1" as "*10 1". */
static span restore_plus_signs(span text, char restored[LONGEST_MOVE])
{
    if (text.length > LONGEST_MOVE)
        return text;
    for (size_t i = 0; i < text.length; i++) {
        bool before_digit = i + 1 < text.length && is_digit(text.at[i + 1]);
        restored[i] = text.at[i];
        if (text.at[i] == ' ' && before_digit)
            restored[i] = '+';
    }
    return (span){restored, text.length};
}

static bool fail_move(error_info *error, span move, const char *verb, hs_status status)
{
    static const char *const reasons[] = {
        [HS_BAD_MOVE] = "bad_move",
        [HS_BAD_OPERAND] = "bad_operand",
        [HS_ZERO_FACTOR] = "zero_factor",
        [HS_BAD_COST] = "bad_cost",
        [HS_REPEATED_MOVE] = "repeated_move",
        [HS_FREE_BOTH_WAYS] = "free_both_ways",
        [HS_BAD_MOVE_COUNT] = "too_many_moves",
    };
    fail(error, INVALID_VALUE, "moves", "the move \"%s\" cannot be %s: %s", excerpt_of(move).text,
         verb, hs_status_text(status));
    return error_explain(error, reasons[status], move);
}

static bool read_move(value item, hs_move *move, error_info *error)
{
    if (item.json)
        return fail(error, INVALID_VALUE, item.name,
                    "a move is a string with its sign, such as \"+1\" or \"*2\", not %s",
                    value_describe(&item).text);
    char restored[LONGEST_MOVE];
    span text = span_trim(item.url_encoded ? restore_plus_signs(item.text, restored) : item.text);
    hs_status status = hs_move_parse(text.at, text.length, move);
    return status == HS_OK ? true : fail_move(error, text, "read", status);
}

static bool read_moves(const value *moves, hs_rules *rules, error_info *error)
{
    if (value_is_absent(moves))
        return true;
    rules->count = 0;
    value_list list = value_list_of(moves);
    for (value item; value_list_next(&list, &item); rules->count++) {
        if (rules->count == HS_MAX_MOVES)
            return fail_move(error, item.text, "added", HS_BAD_MOVE_COUNT);
        if (!read_move(item, &rules->moves[rules->count], error))
            return false;
    }
    return true;
}

static bool check_moves(const hs_rules *rules, error_info *error)
{
    size_t culprit = 0;
    hs_status status = hs_rules_check(rules, &culprit);
    if (status == HS_OK)
        return true;
    char name[HS_MOVE_NAME_SIZE];
    hs_move_name(&rules->moves[culprit], name);
    return fail_move(error, span_of(name), "used", status);
}

bool rules_read(rule_values given, question *asked, error_info *error)
{
    hs_rules *rules = &asked->rules;
    *rules = *hs_classic_rules();
    if (cJSON_IsArray(given.moves->json) && !given.moves->json->child)
        return fail(error, INVALID_VALUE, given.moves->name,
                    "moves is an empty list; give at least one move, or leave moves out for the "
                    "classic ones");
    asked->has_own_rules =
        !value_is_absent(given.max) || !value_is_absent(given.min) || !value_is_absent(given.moves);
    if (!asked->has_own_rules)
        return true;
    const int64_t last_min = asked->full ? HS_MAX_LINE : HS_MAX_POSITION;
    return value_optional_integer(given.min, 0, last_min, &rules->min, error) &&
           value_optional_integer(given.max, rules->min, HS_MAX_WALL, &rules->max, error) &&
           read_moves(given.moves, rules, error) && check_moves(rules, error);
}
