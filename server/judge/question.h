/* Where from, where to and by what rules. */
#pragma once

#include <stdbool.h>

#include "hideseek.h"

typedef struct {
    int64_t n, k;
    bool walled; /* custom moves or walls were given */
    bool full;   /* the full search is asked for or needed */
    bool max_given;
    hs_rules rules;
} question;

/* As the solver takes them: NULL is the classic moves with no upper wall. */
static inline const hs_rules *question_rules(const question *asked)
{
    return asked->walled ? &asked->rules : NULL;
}

/* Runs the search that suits the question. Where the jump search would pass HS_MAX_STOPS and the
 * line is short enough, the full search takes over, and `full` is set. */
hs_status question_solve(question *asked, hs_solver *solver, size_t most_stops, hs_answer *found);

typedef struct {
    char text[HS_MOVE_NAME_SIZE + sizeof ":1000000000"];
} move_text;

/* As in a request: with its cost, unless that is 1. */
move_text move_spelled(const hs_move *move);
