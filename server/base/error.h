/* Why a request or a command failed. */
#pragma once

#include <stdint.h>

#include "buffer.h"
#include "quote.h"

typedef enum {
    MALFORMED_REQUEST,
    MISSING_MEMBER,
    UNKNOWN_MEMBER,
    DUPLICATE_MEMBER,
    INVALID_VALUE,
    NOT_FOUND,
    METHOD_NOT_ALLOWED,
    REQUEST_TOO_LARGE,
    ANSWER_TOO_LARGE,
    SEARCH_TOO_LARGE,
    HEADERS_TOO_LARGE,
    OVERLOADED,
    DRAINING,
} error_code;

typedef struct {
    error_code code;
    bool has_field;
    excerpt field;
    const char *place_name; /* "line", "index", "case" or NULL */
    size_t place;
    char detail[512];

    /* What the detail says, for a page that words it in another language. */
    const char *reason; /* NULL when the code says enough */
    const char *name;   /* of a value in a problem's input, or NULL */
    excerpt value;      /* what was refused */
    bool has_range;
    int64_t min, max;
} error_info;

/* Makes an error safe to add to, for a failure that turns out to be a lack of memory. */
void error_clear(error_info *error);

/* Describes the error and returns false, so that a reader can `return fail(...)`. `field` is the
 * member at fault, or NULL. A client's text goes in through excerpt_of. */
__attribute__((format(printf, 4, 5))) bool fail(error_info *error, error_code code,
                                                const char *field, const char *format, ...);

bool fail_for_memory(error_info *error);

/* Each adds to an error, and returns false. */
bool error_prefix(error_info *error, const char *prefix);
bool error_locate(error_info *error, const char *place_name, size_t place);
__attribute__((format(printf, 2, 3))) bool error_advise(error_info *error, const char *format, ...);
bool error_explain(error_info *error, const char *reason, span value);
bool error_set_range(error_info *error, int64_t min, int64_t max);
