/* Judges a program: its tests, and then the shrinking of its first failure. */
#pragma once

#include "dispatcher.h"
#include "problems/generate/test_set.h"

typedef struct {
    bool runs_all; /* and does not stop at a failure */
    size_t test_count;
    const char *progress_prefix; /* for a terminal; may be NULL */

    size_t tests_run, verdicts[VERDICT_COUNT];
    size_t first_failed; /* that test's number, from 1 */
    usage worst;         /* over the tests that ran */
    outcome failure;     /* the smallest found; its verdict is ACCEPTED if there is none */
    bool shrinking_ran_out_of_time;
} judgement;

/* Runs the tests and fills in `result`, of which only the first three members are given. Fails when
 * there is no verdict. */
bool judgement_make(dispatcher *runs, const problem_info *problem, const test_set *tests,
                    judgement *result);
