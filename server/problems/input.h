/* A problem's input: read, written, and turned into questions. */
#pragma once

#include "base/error.h"
#include "game/question.h"
#include "problems.h"

typedef struct {
    int64_t of[MAX_VALUES];
} problem_case;

typedef struct {
    problem_case cases[MAX_CASES];
    size_t count;
} problem_input;

/* Reads an input: whole numbers within the problem's limits, separated by any white space. */
bool input_read(const problem_info *problem, span text, problem_input *input, error_info *error);

/* Appends an input as the problem's judge would give it. */
void input_write(const problem_info *problem, const problem_input *input, buffer *out);

typedef struct {
    int64_t min, max;
} value_range;

/* Returns the range of one value of a case, which may depend on the values before it. */
value_range case_range(const problem_info *problem, const problem_case *values, size_t index);

/* Says whether a case keeps to every condition of the statement. */
bool case_is_valid(const problem_info *problem, const problem_case *values);

/* Returns the question that a valid case asks. Where the target moves, k is where it starts. */
question case_question(const problem_info *problem, const problem_case *values);
