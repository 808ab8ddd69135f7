/* A cell of a CSV file that a spreadsheet will open. */
#pragma once

#include <stdint.h>

#include "buffer.h"

/* Appends a text in quotes. An apostrophe goes before whatever a spreadsheet would run as a
 * formula, and before a number that it would round. */
void cell_write(buffer *out, span text);

/* Appends a number, bare unless it needs that apostrophe. */
void cell_write_number(buffer *out, int64_t number);
