/* What someone says the answer is. */
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "fields.h"
#include "quirks.h"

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
    CLAIM_PRECEDED, /* by `word`, in an output that is right after that */
    CLAIM_ECHOED,   /* `word`, the input, starts the output */
    CLAIM_SKIPPED,  /* its line, in an output whose other lines are right */
} claim_kind;

typedef struct {
    claim_kind kind;
    int64_t number;
    span word;
} claim;

typedef struct {
    claim of[CLAIM_COUNT];
    buffer path;        /* of int64_t */
    span output;        /* a program's, if that is where claims came from */
    field_list printed; /* what that holds */
    span path_text;     /* a program's output from where its path starts */
    field last;         /* the last field of a program's output */
} claims;

/* Takes a claim for each field off the front of a program's output. A path must be the last
 * field. Text that makes no sense becomes a wrong claim, so this cannot fail. It may have pushed
 * the values after it out of their places, so those are no claims. `quirks` is NULL unless the
 * output is for a named problem. */
void claims_take(claims *made, const field_list *fields, const problem_quirks *quirks, span *rest);

/* Marks the last claim as followed by stray text, unless only white space is left. */
void claims_expect_end(claims *made, span rest);
