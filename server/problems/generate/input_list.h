/* Inputs to try a program on. Each is valid, and none comes twice. */
#pragma once

#include "problems/input.h"

enum {
    MAX_INPUTS = 400
};

typedef struct {
    size_t count;
    problem_input of[MAX_INPUTS];
} input_list;

/* Says whether an input is new to the list, keeps to the statement, and has room. */
bool input_list_takes(const input_list *list, const problem_info *problem,
                      const problem_input *input);

/* Adds an input if the list takes it. */
bool input_list_add(input_list *list, const problem_info *problem, const problem_input *input);

/* Adds up to `most` inputs of one case, from the lowest sum of values up. */
void input_list_add_smallest(input_list *list, const problem_info *problem, size_t most);
