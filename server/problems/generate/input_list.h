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

/* Adds an input unless the list has it or is full, or the statement rules it out. */
bool input_list_add(input_list *list, const problem_info *problem, const problem_input *input);

/* Adds up to `most` inputs of one case, from the lowest sum of values up. */
void input_list_add_smallest(input_list *list, const problem_info *problem, size_t most);
