/* The inputs that a program is run on. They depend only on the problem, its rules and the
 * seed, and are the same on every machine. Those that catch the most bugs come first. */
#pragma once

#include "input_list.h"

enum {
    NO_SEED = -1
};

typedef struct {
    int64_t seed;
    input_list inputs;
    char names[MAX_INPUTS][32]; /* a number and a purpose, as in "004-tiny" */
} test_set;

/* Makes the tests, which takes a fraction of a second. A seed changes only the random ones. It
 * fails only for lack of memory, and an exercise may still be unable to answer one of them. */
hs_status test_set_make(const problem_info *problem, int64_t seed, hs_solver *solver,
                        test_set *tests);
