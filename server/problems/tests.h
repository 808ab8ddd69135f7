/* The inputs that a program is tried on, made from the problem's row alone. They are the same on
 * every run and machine, and those that catch the most come first. */
#pragma once

#include "input_list.h"

enum {
    NO_SEED = -1
};

typedef struct {
    input_list inputs;
    char names[MAX_INPUTS][32]; /* a number and a purpose, as in "004-tiny" */
} test_set;

/* Searches a fraction of a second for hard inputs. A seed changes only the random ones. */
hs_status tests_make(const problem_info *problem, int64_t seed, hs_solver *solver, test_set *tests);
