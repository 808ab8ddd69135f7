#include "cell.h"

#include "digits.h"

enum {
    SPREADSHEET_DIGITS = 15 /* past which it rounds a number */
};

static bool starts_formula(span text)
{
    static const char *const signs[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    while (span_starts(text, "\"") || span_space_length(text) > 0)
        text = span_skip(text, MAX(span_space_length(text), 1));
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (span_starts(text, signs[i]))
            return true;
    return false;
}

/* Where the list separator is not a comma, the quotes do not hold, and these start a new cell. */
static bool is_separator(char c)
{
    return c == ';' || c == '\t' || c == '\r' || c == '\n';
}

void cell_write(buffer *out, span text)
{
    const bool is_long_number =
        text.length > SPREADSHEET_DIGITS && digits_at_start(text).length == text.length;
    buffer_puts(out, is_long_number || starts_formula(text) ? "\"'" : "\"");
    for (size_t i = 0; i < text.length; i++) {
        buffer_append(out, text.at + i, 1);
        if (text.at[i] == '"')
            buffer_puts(out, "\"");
        else if (is_separator(text.at[i]) && starts_formula(span_skip(text, i + 1)))
            buffer_puts(out, "'");
    }
    buffer_puts(out, "\"");
}

void cell_write_number(buffer *out, int64_t number)
{
    char text[LONGEST_NUMBER];
    const size_t length = digits_write(text, number);
    if (number < 0 || length > SPREADSHEET_DIGITS)
        cell_write(out, (span){text, length});
    else
        buffer_append(out, text, length);
}
