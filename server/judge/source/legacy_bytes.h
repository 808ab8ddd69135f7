/* Source files that were saved in an encoding other than UTF-8, such as CP949 or Shift JIS.
 *
 * The encoding is never guessed. Bytes that are not UTF-8 become question marks, which every
 * language takes in a comment or a string, and none in a name.
 */
#pragma once

#include "base/buffer.h"

/* Appends the text with those bytes replaced, so that all else keeps its place. Returns whether
 * there were any. */
bool legacy_bytes_mask(span text, buffer *out);

/* Returns the first line, from 1, with such a byte outside comments and strings, or 0. `code` is
 * from code_of, for the masked text. */
size_t legacy_bytes_line_in_code(span text, const char *code);
