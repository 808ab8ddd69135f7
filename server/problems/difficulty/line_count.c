#include "line_count.h"

static void enqueue(line_counter *line, int64_t state)
{
    if (state != HS_NONE && !line->is_queued[state]) {
        line->is_queued[state] = true;
        line->queue[line->count++] = (uint32_t)state;
    }
}

static void restart(line_counter *line, int64_t first)
{
    while (line->count > 0)
        line->is_queued[line->queue[--line->count]] = false;
    enqueue(line, first);
}

/* Returns where the move leads from x, or HS_NONE if it is not legal there. */
static int64_t landing_of(const hs_rules *rules, size_t move, int64_t x)
{
    int64_t y = hs_move_apply(&rules->moves[move], x);
    return y >= rules->min && y <= rules->max ? y : HS_NONE;
}

size_t line_count_evenly(line_counter *line, const question *asked)
{
    restart(line, asked->n);
    for (size_t head = 0; head < line->count && line->queue[head] != asked->k; head++)
        for (size_t move = 0; move < asked->rules.count; move++)
            enqueue(line, landing_of(&asked->rules, move, line->queue[head]));
    return line->count;
}

/* Advances `*head` to the first queued position from which the move leads somewhere new. Returns
 * that landing, or HS_NONE. */
static int64_t next_landing(const line_counter *line, const hs_rules *rules, size_t move,
                            size_t *head)
{
    for (; *head < line->count; ++*head) {
        int64_t y = landing_of(rules, move, line->queue[*head]);
        if (y != HS_NONE && !line->is_queued[y])
            return y;
    }
    return HS_NONE;
}

/* Each move reads the queue with a head of its own. The earliest landing of any move is queued
 * next, so the queue is in order of time. */
size_t line_count_by_cost(line_counter *line, const question *asked)
{
    const hs_rules *rules = &asked->rules;
    size_t heads[HS_MAX_MOVES] = {0};
    restart(line, asked->n);
    line->times[0] = 0;
    for (;;) {
        int64_t next = HS_NONE;
        int64_t time = INT64_MAX;
        for (size_t move = 0; move < rules->count; move++) {
            int64_t y = next_landing(line, rules, move, &heads[move]);
            if (y != HS_NONE && line->times[heads[move]] + rules->moves[move].cost < time) {
                next = y;
                time = line->times[heads[move]] + rules->moves[move].cost;
            }
        }
        if (next == HS_NONE || (line->is_queued[asked->k] && time > line->times[line->count - 1]))
            return line->count;
        line->times[line->count] = time;
        enqueue(line, next);
    }
}

/* A state is twice a position, plus the parity of the time. */
size_t line_count_chase(line_counter *line, const question *asked)
{
    restart(line, 2 * asked->n);
    size_t head = 0;
    int64_t target = asked->k;
    for (int64_t time = 0; target <= asked->rules.max; target += ++time) {
        if (line->is_queued[2 * target + time % 2])
            break;
        for (size_t level_end = line->count; head < level_end; head++) {
            for (size_t move = 0; move < asked->rules.count; move++) {
                int64_t y = landing_of(&asked->rules, move, line->queue[head] / 2);
                enqueue(line, y == HS_NONE ? HS_NONE : 2 * y + (time + 1) % 2);
            }
        }
    }
    return line->count;
}
