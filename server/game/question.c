#include "question.h"

#include "base/buffer.h"

enum {
    MOST_QUICK_STOPS = 2048
};

hs_status question_solve(question *asked, hs_solver *solver, effort allowed, hs_answer *found)
{
    if (!asked->full && !asked->has_own_rules)
        return hs_solve(solver, asked->n, asked->k, found);
    if (!asked->full) {
        size_t most_stops = allowed == EFFORT_QUICK ? MOST_QUICK_STOPS : HS_MAX_STOPS;
        hs_status status =
            hs_solve_wide(solver, &asked->rules, asked->n, asked->k, most_stops, found);
        if (status != HS_SEARCH_TOO_LARGE || asked->rules.max > HS_MAX_LINE)
            return status;
    }
    if (allowed == EFFORT_QUICK)
        return HS_SEARCH_TOO_LARGE;
    asked->full = true;
    return hs_solve_full(solver, question_rules(asked), asked->n, asked->k, found);
}

move_text move_spelled(const hs_move *move)
{
    move_text spelled;
    hs_move_name(move, spelled.text);
    if (move->cost != 1)
        text_append(spelled.text, sizeof spelled.text, ":%d", move->cost);
    return spelled;
}
