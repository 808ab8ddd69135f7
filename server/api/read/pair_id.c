#include "pair_id.h"

#include "base/cell.h"

enum {
    LONGEST_ID = 256
};

static bool is_utf8(span text)
{
    while (text.length > 0 && character_length(text) > 0)
        text = span_skip(text, character_length(text));
    return text.length == 0;
}

static bool repeat_text(span text, answer_format format, buffer *out, error_info *error)
{
    if (text.length > LONGEST_ID)
        return fail(error, INVALID_VALUE, "id", "the id has %zu bytes, and the limit is %d",
                    text.length, LONGEST_ID);
    if (!is_utf8(text))
        return fail(error, INVALID_VALUE, "id",
                    "the id \"%s\" is not UTF-8; save the file as UTF-8", excerpt_of(text).text);
    if (format == FORMAT_JSON)
        quote_json(out, text);
    else if (format == FORMAT_CSV)
        cell_write(out, text);
    else
        quote_for_terminal(out, text);
    return true;
}

bool pair_id_repeat(const value *id, answer_format format, buffer *out, error_info *error)
{
    if (!id->given || cJSON_IsNull(id->json)) {
        buffer_puts(out, format == FORMAT_CSV ? "" : "null");
        return true;
    }
    if (!id->json)
        return repeat_text(id->text, format, out, error);
    int64_t number = 0;
    if (!value_any_integer(id, &number, error))
        return error_advise(error, "an id may also be a string");
    if (format == FORMAT_CSV)
        cell_write_number(out, number);
    else
        digits_append(out, "", number);
    return true;
}
