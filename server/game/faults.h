/* Finds what is wrong with claims, and puts it into words. */
#pragma once

#include "base/quote.h"
#include "claims.h"
#include "question.h"

typedef struct {
    const char *name;
    int64_t value;
} fault_number;

/* `reason`, the numbers, `word` and `way` hold all that `detail` says, for other languages. */
typedef struct {
    field field;
    const char *code, *reason;
    int64_t index;           /* in the path, or HS_NONE */
    fault_number numbers[6]; /* up to one with no name */
    excerpt word;            /* what could not be read, or empty */
    char way[192];           /* a fastest one in short form, or empty */
    char detail[448];
} fault;

/* At most one a field. With none, the claims are right. */
typedef struct {
    fault of[CLAIM_COUNT];
    size_t count;
} fault_list;

typedef struct {
    const question *asked;
    hs_answer found;
    hs_solver *solver; /* still holds the search */
} solved_question;

/* Compares the claims with the answer, and lists their faults. `quirks` is NULL unless the claims
 * are for a named problem. */
void faults_find(const solved_question *solved, const problem_quirks *quirks, const claims *made,
                 fault_list *faults);

/* Marks the faults as those of one case of an input, counted from 1. */
void faults_set_case(fault_list *faults, size_t number);
