/* A problem's output: a right one, and the verdict on someone else's. */
#pragma once

#include "game/faults.h"
#include "input.h"

hs_status case_solve(const problem_info *problem, question *asked, hs_solver *solver,
                     effort allowed, hs_answer *found);

/* Appends a right output to `right`. Unless `printed` is NULL, it also judges that, as far as its
 * first case with a fault. */
hs_status output_judge(const problem_info *problem, const problem_input *input, hs_solver *solver,
                       effort allowed, buffer *right, const span *printed, fault_list *faults);
