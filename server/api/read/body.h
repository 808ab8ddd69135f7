/* Tells what a request's body holds, and knows what curl and shells do to one.
 *
 * Its label is not trusted, since `curl -d` calls JSON a form. White space aside, { or [ starts
 * JSON, an = on the first line makes a form, and all else is text.
 */
#pragma once

#include "http/handler.h"

#define LINE_ENDS_ADVICE "curl -d strips line ends from a file, so send one with --data-binary"
#define STRIPPED_QUOTES_ADVICE                                                                     \
    "if a shell stripped them, put the body in single quotes, or send n=5&k=17"

typedef enum {
    BODY_EMPTY,
    BODY_JSON,
    BODY_FORM,
    BODY_TEXT
} body_kind;

typedef struct {
    body_kind kind;
    span text; /* without a byte-order mark */
    bool may_lack_line_ends;
} body;

/* Fails when the body is labelled as compressed. */
bool body_open(const http_request *request, body *opened);

/* Says that `met` stands where `wanted` belongs. Both return false. */
bool body_fail(error_info *error, span met, const char *wanted);
bool body_advise_on_line_ends(const body *opened, error_info *error);

/* For a file that is empty, curl's --data-urlencode leaves out the name too, and sends a bare &. */
bool body_has_empty_file(span form);
