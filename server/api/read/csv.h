/* Cells of text that is separated by commas, semicolons, tabs or any white space. */
#pragma once

#include "base/span.h"

typedef struct {
    span rest;      /* of the whole text, since a quoted cell may hold line ends */
    char separator; /* a space stands for any white space, and then no cell is empty */
    bool ended;
} csv_row;

/* By the first rule in pairs_text.c. What is in quotes does not count. */
char csv_separator_of(span line);

/* Takes the next cell, trimmed and unquoted. After the last, `rest` is at the next row. */
bool csv_take_cell(csv_row *row, span *cell);
