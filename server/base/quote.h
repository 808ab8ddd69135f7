/* Makes a client's bytes safe to show. */
#pragma once

#include <stdint.h>

#include "digits.h"

typedef struct {
    char text[64];
} excerpt;

/* Returns the start of a text as one short line of valid UTF-8. Controls and invalid bytes
 * become \xNN, and "..." marks a cut. */
excerpt excerpt_of(span text);

/* Appends a whole text, with the escapes that excerpt_of uses. */
void quote_for_terminal(buffer *out, span text);

/* Returns the length of the UTF-8 character that starts a text which is not empty, or 0 if none
 * does. */
size_t character_length(span text);

/* Says whether bytes are UTF-8 with no control character but white space. */
bool is_text(span text);

/* Appends a JSON string. Bytes that are not UTF-8 become U+FFFD. */
void quote_json(buffer *out, span text);

/* Appends the prefix and the text as a JSON string. If the text is NULL, it appends nothing. */
void quote_member(buffer *out, const char *prefix, const char *text);

/* Appends the prefix and the number as a JSON value. */
static inline void quote_number(buffer *out, const char *prefix, int64_t number)
{
    number_append(out, prefix, number, false);
}
