#include "guesses.h"

#include "problems/output.h"

static bool is_one_walk(const question *asked, int64_t time)
{
    const int64_t distance = asked->k - asked->n;
    for (const hs_move *move = asked->rules.moves; move < asked->rules.moves + asked->rules.count;
         move++) {
        const bool leads_there = move->op == (distance > 0 ? '+' : '-') && move->operand > 0;
        if (!leads_there || distance % move->operand != 0)
            continue;
        int64_t walk = 0;
        if (!__builtin_mul_overflow(llabs(distance) / move->operand, move->cost, &walk) &&
            walk == time)
            return true;
    }
    return distance == 0;
}

test_answer guesses_solve(guess_tally *self, const problem_input *input)
{
    if (input->count > 1 || self->work_left <= 0)
        return (test_answer){0};
    const question asked = case_question(self->problem, &input->cases[0]);
    question solved = asked;
    hs_answer found;
    const hs_status status =
        case_solve(self->problem, &solved, self->solver, self->work_left, &found);
    self->work_left -= hs_last_work(self->solver);
    self->lacked_memory |= status == HS_NO_MEMORY;
    if (status != HS_OK)
        return (test_answer){0};
    return (test_answer){found.time, found.time == HS_NONE || is_one_walk(&asked, found.time),
                         true};
}

size_t guesses_like(const guess_tally *self, test_answer answer)
{
    size_t same_time = 0;
    size_t plain = 0;
    for (const test_answer *other = self->of; other < self->of + self->count; other++) {
        same_time += answer.is_known && other->is_known && other->time == answer.time;
        plain += answer.is_plain && other->is_plain;
    }
    return MAX(same_time, plain);
}

size_t guesses_best(const guess_tally *self)
{
    size_t best = 0;
    for (size_t i = 0; i < self->count; i++) {
        const size_t passed = guesses_like(self, self->of[i]);
        best = MAX(best, passed);
    }
    return best;
}
