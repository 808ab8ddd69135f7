#include "csv.h"

char csv_separator_of(span line)
{
    char separator = ' ';
    bool quoted = false;
    for (size_t i = 0; i < line.length && separator != ';'; i++) {
        quoted ^= line.at[i] == '"';
        if (!quoted && (line.at[i] == ',' || line.at[i] == ';'))
            separator = line.at[i];
    }
    return separator;
}

static bool ends_row(span text)
{
    return text.length == 0 || text.at[0] == '\n' || text.at[0] == '\r';
}

static bool ends_cell(span text, char separator)
{
    return ends_row(text) ||
           (separator == ' ' ? span_space_length(text) > 0 : text.at[0] == separator);
}

static span skip_padding(span text, char separator)
{
    while (!ends_row(text) && span_space_length(text) > 0 &&
           (separator == ' ' || text.at[0] != separator))
        text = span_skip(text, span_space_length(text));
    return text;
}

/* 0 unless the quotes enclose the whole cell, so that a stray one swallows no rows. */
static size_t quoted_length(span text, char separator)
{
    for (size_t i = 1; span_starts(text, "\"") && i < text.length; i++) {
        if (text.at[i] != '"')
            continue;
        span after = span_skip(text, ++i);
        if (span_starts(after, "\""))
            continue; /* a doubled quote stands for itself */
        bool ends =
            ends_cell(after, separator) || ends_cell(skip_padding(after, separator), separator);
        return ends ? i : 0;
    }
    return 0;
}

static span unquote(span cell)
{
    bool quoted = cell.length >= 2 && (cell.at[0] == '"' || cell.at[0] == '\'') &&
                  cell.at[cell.length - 1] == cell.at[0];
    return quoted ? span_trim((span){cell.at + 1, cell.length - 2}) : cell;
}

bool csv_take_cell(csv_row *row, span *cell)
{
    if (row->ended)
        return false;
    span text = skip_padding(row->rest, row->separator);
    size_t length = quoted_length(text, row->separator);
    while (!ends_cell(span_skip(text, length), row->separator))
        length++;
    row->written = span_trim(span_first(text, length));
    *cell = unquote(row->written);
    row->rest = skip_padding(span_skip(text, length), row->separator);
    row->ended = ends_row(row->rest);
    if (row->ended)
        span_take_line(&row->rest);
    else if (row->separator != ' ')
        row->rest = span_skip(row->rest, 1);
    return true;
}

void csv_unquote(span written, buffer *out)
{
    if (written.length == 0 || quoted_length(written, ',') != written.length) {
        buffer_append(out, written.at, written.length);
        return;
    }
    for (size_t i = 1; i + 1 < written.length; i += written.at[i] == '"' ? 2 : 1)
        buffer_append(out, written.at + i, 1);
}
