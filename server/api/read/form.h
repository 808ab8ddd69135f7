/* name=value&name=value, as in a query or a form. */
#pragma once

#include "base/error.h"

/* Takes the next entry, still encoded. Returns false when there is none. */
bool form_take(span *rest, span *name, span *text);

/* Decodes the text's '+' and %XX, and appends the result to the `*length` bytes in `out`. */
bool form_decode(span text, char *out, size_t *length, error_info *error);
