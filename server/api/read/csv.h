/* Cells of text that is separated by commas, semicolons, tabs or any white space. */
#pragma once

#include "base/buffer.h"

typedef struct {
    span rest;      /* of the whole text, since a quoted cell may hold line ends */
    char separator; /* a space stands for any white space, and then no cell is empty */
    bool ended;
    span written; /* the last cell, with its quotes */
} csv_row;

/* Returns a semicolon if the line has one outside quotes, else a comma if it has one, else a
 * space. */
char csv_separator_of(span line);

/* Takes the row's next cell, trimmed and unquoted. Returns false after the last one, and `rest`
 * then starts at the next row. */
bool csv_take_cell(csv_row *row, span *cell);

/* Appends the exact text of a cell as it was `written`. */
void csv_unquote(span written, buffer *out);
