/* A question: where a way starts, where it ends, and the rules that it keeps to. */
#pragma once

#include "base/buffer.h"
#include "hideseek.h"

typedef struct {
    int64_t n, k;
    bool has_own_rules; /* otherwise the classic ones are used, and an answer shows no walls */
    bool full;          /* the full search is asked for */
    hs_rules rules;
} question;

/* Solves a question, or gives HS_TOO_MUCH_WORK past `most_work` units of hs_last_work. */
hs_status question_solve(const question *asked, hs_solver *solver, int64_t most_work,
                         hs_answer *found);

typedef struct {
    char text[HS_MOVE_NAME_SIZE + sizeof ":1000000000"];
} move_text;

/* Spells a move as a request does, with its cost unless that is 1. */
move_text move_spelled(const hs_move *move);

/* Appends the question as JSON members, with no brace or comma before the first. */
void question_write(buffer *out, const question *asked, bool with_moves);

/* Appends a comma and the members `moves`, `min` and `max`, if the question has its own rules. */
void question_write_rules(buffer *out, const question *asked);

/* Appends a comma and the JSON members `min` and `max`, if the question has rules of its own. */
void question_write_walls(buffer *out, const question *asked);
