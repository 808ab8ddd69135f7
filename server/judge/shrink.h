/* Smaller inputs to try in place of one that fails. Smaller means fewer cases, and then a lower sum
 * of the values. Each function fills its list afresh. */
#pragma once

#include "problems/input_list.h"

/* The input scaled down, from the smallest up: every size at first, and then by doubling. */
void shrink_from_below(const problem_info *problem, const problem_input *input,
                       input_list *smaller);

/* The input with cuts made, the most promising first. `before` is what it was shrunk from, or
 * itself. */
void shrink_by_cuts(const problem_info *problem, const problem_input *input,
                    const problem_input *before, input_list *smaller);

/* The smaller ones among the tests from `first` on, from the smallest up. */
void shrink_to_tests(const input_list *tests, size_t first, const problem_input *input,
                     input_list *smaller);

/* Every smaller input from the smallest up, or none if the list cannot hold them all. */
void shrink_to_all_smaller(const problem_info *problem, const problem_input *input,
                           input_list *smaller);
