/* Solves a command's input or its tests. Each step that fails has already told the user why. */
#pragma once

#include "problems/generate/test_set.h"
#include "problems/output.h"

/* Does what output_judge does, with a solver of its own. */
bool solve_input(const problem_info *problem, const problem_input *input, buffer *right,
                 const span *printed, fault_list *faults);

bool make_tests(const problem_info *problem, int64_t seed, test_set *tests);

/* Takes the right output of the test with this index, and says whether to go on. */
typedef bool output_taker(const void *context, size_t index, const buffer *right);

/* Solves each test, and fails if an exercise cannot answer one. `take` may be NULL. */
bool solve_tests(const problem_info *problem, const test_set *tests, output_taker *take,
                 const void *context);
