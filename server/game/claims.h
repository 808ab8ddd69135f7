/* What someone says the answer is. */
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "fields.h"
#include "terms.h"

enum {
    CLAIM_COUNT = FIELD_PATH + 1
};

typedef enum {
    CLAIM_NONE,
    CLAIM_NUMBER, /* or numbers, for a path */
    CLAIM_NULL,
    CLAIM_MISSING,  /* the output ended before it */
    CLAIM_GARBLED,  /* `word` is not a whole number */
    CLAIM_FOLLOWED, /* by `word`, where the output should end */
} claim_kind;

typedef struct {
    claim_kind kind;
    int64_t number;
    span word;
} claim;

typedef struct {
    claim of[CLAIM_COUNT];
    buffer path;    /* of int64_t */
    span path_text; /* of an output, from the path on */
    field last;     /* of an output */
} claims;

/* Takes these fields off a program's output. A path must be the last. Any bytes will do: what makes
 * no sense becomes a claim that is wrong. The terms are a problem's, or NULL for a plain question.
 */
void claims_take(claims *made, const field_list *fields, const output_terms *terms, span *rest);

/* Spoils the last claim if more than white space is left. */
void claims_expect_end(claims *made, span rest);
