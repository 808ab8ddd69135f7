/* A problem's output: a right one, and the verdict on someone else's. */
#pragma once

#include "game/faults.h"
#include "input.h"

/* Runs the search that a case of this problem needs. Where the target moves, it sets k to the
 * place of the meeting. */
hs_status case_solve(const problem_info *problem, question *asked, hs_solver *solver,
                     int64_t most_work, hs_answer *found);

/* Appends the right output of one case. */
void output_write_case(buffer *out, const problem_info *problem, const solved_question *solved);

#define ANY_WORK INT64_MAX /* for a caller that has no other thread to go to */

/* Appends a right output for the input to `right`. Unless `printed` is NULL, it also judges that
 * text, and gives the faults of the first case that has any. */
hs_status output_judge(const problem_info *problem, const problem_input *input, hs_solver *solver,
                       int64_t most_work, buffer *right, const span *printed, fault_list *faults);
