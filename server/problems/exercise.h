/* A problem with other rules: the same input and output, as a row with other values. */
#pragma once

#include "input_list.h"

#define EXERCISE_CURE "lower --max, or use fewer or cheaper moves" /* for a search that fails */

/* The row points into the rest, so an exercise is never copied. */
typedef struct {
    problem_info problem;
    char moves[HS_MAX_MOVES * (HS_MOVE_NAME_SIZE + sizeof ":1000000000,")], min[24], max[24];
} exercise;

/* Fails for a problem whose input holds more than its start and its target. */
bool exercise_is_possible(const problem_info *original, error_info *error);

/* Takes the rules of the question. Its max, if that was not given, grows to hold the problem's
 * range. That range is then cut to the walls. */
bool exercise_make(exercise *self, const problem_info *original, const question *ruled,
                   error_info *error);

/* Fails on an input whose output cannot be given under the exercise's rules. Sets `*is_new` if that
 * output is not the original's. */
bool exercise_check(const problem_info *problem, const problem_input *input, hs_solver *solver,
                    bool *is_new, error_info *error);
