/* Lists smaller inputs to try in place of one that fails. Smaller means fewer cases, and then a
 * lower sum of the values. Each function replaces the contents of `smaller`. */
#pragma once

#include "problems/generate/input_list.h"

/* Lists the input scaled down, from the smallest up: every size at first, and then doubling
 * sizes. */
void shrink_from_below(const problem_info *problem, const problem_input *input,
                       input_list *smaller);

/* Lists the input with values lowered or cases dropped, the most promising first. `before` is
 * the input that this one was shrunk from, or this one. */
void shrink_by_cuts(const problem_info *problem, const problem_input *input,
                    const problem_input *before, input_list *smaller);

/* Lists those tests from index `first` on that are smaller than the input, from the smallest up. */
void shrink_to_tests(const input_list *tests, size_t first, const problem_input *input,
                     input_list *smaller);

/* Lists those of the problem's smallest inputs that are smaller than this one, from number `first`
 * up. Says whether the list reaches all the way to the input. */
bool shrink_to_smallest(const problem_info *problem, size_t first, const problem_input *input,
                        input_list *smaller);
