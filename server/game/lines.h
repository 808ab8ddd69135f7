/* Explains a wrong output by its lines.
 *
 * Words decide whether an output is right. But a line too many or too few shifts every value, and
 * then that line is the one fault worth naming.
 */
#pragma once

#include "faults.h"

/* What a right output is like. */
typedef struct {
    const solved_question *solved; /* of several cases, the last */
    const problem_quirks *quirks;  /* NULL unless it is for a named problem */
    field_list fields;             /* of each case, with a line for each */
    size_t cases;                  /* if there are several, they print no path */
    span values;                   /* its lines, of which a path's may be left out */
    span input;                    /* that the program was given */
} right_output;

/* Replaces a wrong output's faults with one about its lines, if they show the cause. Returns false
 * if memory ran out. */
bool lines_explain(const right_output *right, span output, account *payer, fault_list *faults);
