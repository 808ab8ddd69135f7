#include "claim_reader.h"

#include "layout.h"

static bool read_path(const value *whole, buffer *path, error_info *error)
{
    value_list list = value_list_of(whole);
    list.by_words = !whole->json && !span_has(whole->text, ','); /* as a program prints a path */
    for (value item; value_list_next(&list, &item);) {
        int64_t position = 0;
        if (!value_any_integer(&item, &position, error))
            return false;
        BUFFER_PUSH(path, position);
    }
    return !path->failed;
}

static bool read_member(const value *item, field id, claims *made, error_info *error)
{
    claim *said = &made->of[id];
    /* A form sends a box that was left blank. JSON's null and [] are claims all the same. */
    if (!item->json && value_is_absent(item))
        return true;
    if (said->kind != CLAIM_NONE)
        return fail(error, DUPLICATE_MEMBER, item->name,
                    "%s is claimed twice, as a member and in the output; claim it once",
                    item->name);
    said->kind = cJSON_IsNull(item->json) || value_is(item, "null") ? CLAIM_NULL : CLAIM_NUMBER;
    if (said->kind == CLAIM_NULL)
        return true;
    return id == FIELD_PATH ? read_path(item, &made->path, error)
                            : value_any_integer(item, &said->number, error);
}

static bool read_output(const members *given, span output, claims *made)
{
    layout printed = {0};
    if (!layout_read(given, FIELD_TIME, FIELD_PATH, &printed))
        return false;
    const field_list *fields = &printed.fields;
    if (fields_have(fields, FIELD_PATH) && fields->of[fields->count - 1] != FIELD_PATH)
        return fail(given->error, INVALID_VALUE, "fields",
                    "path takes the rest of the output, so list it last in fields");
    output = span_without_bom(output);
    claims_take(made, fields, NULL, &output);
    claims_expect_end(made, output);
    return !made->path.failed;
}

/* A program's line such as "output=4" reads as a form too, but a form has no line end after it. */
static bool is_printed_line(const body *opened)
{
    span text = opened->text;
    return opened->kind == BODY_FORM && !span_has(text, '&') && text.at[text.length - 1] == '\n';
}

/* With fields in the query the body is the output itself, unless that is given as a member. */
static bool read_body(members *given, claims *made)
{
    const value *fields = &given->of[MEMBER_FIELDS];
    const value *output = &given->of[MEMBER_OUTPUT];
    if (value_is_absent(fields) || output->given) {
        if (!members_read_body(given))
            return false;
    } else {
        if (!is_printed_line(&given->body) && !members_read_body_with(given, MEMBER_OUTPUT))
            return false;
        if (!output->given)
            return read_output(given, given->body.text, made);
    }
    bool has_output = output->given && !cJSON_IsNull(output->json);
    if (!has_output && value_is_absent(fields))
        return true;
    if (!has_output && body_has_empty_file(given->body.text))
        return read_output(given, span_of(""), made);
    if (!has_output)
        return fail(given->error, UNKNOWN_MEMBER, "fields",
                    "fields says what a program's output holds, so give it beside output, or in "
                    "the query when the body is that output");
    if (value_is_absent(fields))
        return fail(given->error, MISSING_MEMBER, "fields",
                    "fields is missing; list what the output holds, such as time,path");
    span text;
    return value_required_text(output, given->memory, &text, given->error) &&
           read_output(given, text, made);
}

bool claims_read(members *given, claims *made)
{
    static const member member_of[CLAIM_COUNT] = {MEMBER_TIME, MEMBER_WAYS, MEMBER_PATH};
    if (!read_body(given, made))
        return false;
    bool any = false;
    for (field id = FIELD_TIME; id <= FIELD_PATH; id++) {
        if (!read_member(&given->of[member_of[id]], id, made, given->error))
            return false;
        any |= made->of[id].kind != CLAIM_NONE;
    }
    if (!any)
        fail(
            given->error, MISSING_MEMBER, NULL,
            "there is nothing to check; give time, ways or path, or name a program's fields in the "
            "query and send its output");
    return any;
}
