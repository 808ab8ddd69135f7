#include "question.h"

#include "base/buffer.h"

hs_status question_solve(question *asked, hs_solver *solver, size_t most_stops, hs_answer *found)
{
    if (!asked->full && !asked->walled)
        return hs_solve(solver, asked->n, asked->k, found);
    if (!asked->full) {
        hs_status status =
            hs_solve_wide(solver, &asked->rules, asked->n, asked->k, most_stops, found);
        asked->full = status == HS_SEARCH_TOO_LARGE && most_stops == HS_MAX_STOPS &&
                      asked->rules.max <= HS_MAX_LINE;
        if (!asked->full)
            return status;
    }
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
