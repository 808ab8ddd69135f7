/* Counts the tests that a program could pass with no search, by a constant or a plain formula. */
#pragma once

#include "input_list.h"

/* A plain answer is "out of reach", or the time of repeating one step or stride. */
typedef struct {
    int64_t time;
    bool is_plain, is_known;
} test_answer;

typedef struct {
    const problem_info *problem;
    hs_solver *solver;
    int64_t work_left; /* when it is spent, answers are no longer known */
    bool lacked_memory;
    size_t count;
    test_answer of[MAX_INPUTS];
} guess_tally;

test_answer guesses_solve(guess_tally *self, const problem_input *input);

/* Returns how many tests so far would pass by a guess that gets this answer. */
size_t guesses_like(const guess_tally *self, test_answer answer);

/* Returns how many pass by the best guess. */
size_t guesses_best(const guess_tally *self);
