/* An exercise: a copy of a problem with the same input and output, but other moves or walls. */
#pragma once

#include "input_list.h"

#define EXERCISE_CURE "lower --max, or use fewer or cheaper moves" /* for a search that fails */

/* `problem` points into the strings beside it, so an exercise must not be copied. */
typedef struct {
    problem_info problem;
    char moves[HS_MAX_MOVES * (HS_MOVE_NAME_SIZE + sizeof ":1000000000,")], min[24], max[24];
} exercise;

/* Fails unless a problem can take other rules. Its input must hold only its start and its
 * target. */
bool exercise_is_possible(const problem_info *original, error_info *error);

/* Makes an exercise with the rules of the question `ruled`. An upper wall that was not given is
 * raised to hold the problem's range, and the range is then cut to the walls. */
bool exercise_make(exercise *self, const problem_info *original, const question *ruled,
                   error_info *error);

/* Fails if the exercise's rules give an input no printable output. Sets `*is_new` if the output
 * differs from the original problem's. */
bool exercise_check(const problem_info *problem, const problem_input *input, hs_solver *solver,
                    bool *is_new, error_info *error);
