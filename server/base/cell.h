/* A cell of a CSV file that a spreadsheet will open. */
#pragma once

#include "buffer.h"

/* Appends a text in quotes. An apostrophe goes before whatever a spreadsheet would run as a
 * formula, and before a number that it would round. */
void cell_write(buffer *out, span text);
