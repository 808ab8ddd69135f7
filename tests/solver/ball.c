#include "ball.h"

__extension__ typedef __int128 wide;

int64_t ball_step(const hs_rules *rules, size_t move, int64_t x)
{
    const hs_move *m = &rules->moves[move];
    wide y = x;
    if (m->op == '+')
        y += m->operand;
    if (m->op == '-')
        y -= m->operand;
    if (m->op == '*')
        y = y * m->operand + m->addend;
    if (m->op == '/' && x % m->operand == 0)
        y /= m->operand;
    return y == x || y < rules->min || y > rules->max ? HS_NONE : (int64_t)y;
}

int ball_find(const ball *self, int64_t x)
{
    for (size_t i = 0; i < self->count; i++)
        if (self->positions[i] == x)
            return (int)i;
    return -1;
}

typedef struct {
    int64_t position, time;
} offer;

static void link_fastest_moves(ball *self, const hs_rules *rules)
{
    for (size_t i = 0; i < self->count; i++) {
        for (size_t move = 0; move < rules->count; move++) {
            const int to = ball_find(self, ball_step(rules, move, self->positions[i]));
            const bool is_tight =
                to >= 0 && self->times[to] == self->times[i] + rules->moves[move].cost;
            self->next[i][move] = is_tight ? to : -1;
        }
    }
}

void ball_grow(ball *self, const hs_rules *rules, int64_t n)
{
    static offer offers[BALL_SIZE * HS_MAX_MOVES + 1];
    size_t offer_count = 1;
    offers[0] = (offer){n, 0};
    self->rules = *rules;
    self->count = 0;
    while (offer_count > 0 && self->count < BALL_SIZE) {
        size_t best = 0;
        for (size_t i = 1; i < offer_count; i++)
            best = offers[i].time < offers[best].time ? i : best;
        const offer taken = offers[best];
        offers[best] = offers[--offer_count];
        if (ball_find(self, taken.position) >= 0)
            continue;
        self->positions[self->count] = taken.position;
        self->times[self->count++] = taken.time;
        for (size_t move = 0; move < rules->count; move++) {
            const int64_t y = ball_step(rules, move, taken.position);
            if (y != HS_NONE)
                offers[offer_count++] = (offer){y, taken.time + rules->moves[move].cost};
        }
    }
    self->is_whole = offer_count == 0;
    self->settled = self->count;
    while (!self->is_whole && self->settled > 0 &&
           self->times[self->settled - 1] == self->times[self->count - 1])
        self->settled--;
    link_fastest_moves(self, rules);
}

static int64_t ways_by(const ball *self, int from, size_t move)
{
    return self->next[from][move] < 0 ? 0 : self->ways[self->next[from][move]];
}

hs_answer ball_aim(ball *self, int target)
{
    for (int i = 0; i < (int)self->count; i++)
        self->ways[i] = i == target;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = (int)self->count - 1; i >= 0; i--) {
            wide ways = i == target;
            for (size_t move = 0; move < self->rules.count && i != target; move++)
                ways += ways_by(self, i, move);
            ways = ways > INT64_MAX ? INT64_MAX : ways;
            changed |= ways != self->ways[i];
            self->ways[i] = (int64_t)ways;
        }
    }
    return (hs_answer){self->times[target], self->ways[0]};
}

int64_t ball_rank(const ball *self, hs_way way)
{
    int64_t rank = 0;
    int at = 0;
    for (const hs_run *run = way.runs; run < way.runs + way.run_count; run++) {
        for (int64_t i = 0; i < run->count; i++) {
            if (ways_by(self, at, run->move) == 0)
                return -1;
            for (size_t earlier = 0; earlier < run->move; earlier++)
                rank += ways_by(self, at, earlier);
            at = self->next[at][run->move];
        }
        if (run->to != self->positions[at])
            return -1;
    }
    for (size_t move = 0; move < self->rules.count; move++)
        if (ways_by(self, at, move) > 0)
            return -1;
    return rank;
}
