#include "jump_count.h"

#include <stdlib.h>
#include <sys/param.h>

#define TOO_LONG (UINT64_C(1) << 63) /* times stop growing here */
#define NEVER UINT64_MAX

typedef struct {
    int64_t factor, addend, cost;
    int64_t lowest, highest; /* the sources that are inside the walls, and land there too */
} jump;

/* Dividing rules are searched from k to n, as multiplying ones. */
typedef struct {
    jump_counter *counter;
    jump jumps[HS_MAX_MOVES];
    size_t jump_count;
    uint64_t up_cost, down_cost; /* 0 where the rules lack the step */
    int tick_bits;               /* a tick is no longer than the cheapest jump */
    int tie_sign;                /* by which positions order a tick; 0 when no jump is free */
    int64_t start;
    uint64_t best;
    size_t links, settled;
} search;

static void add_jump(search *self, const hs_move *move, const hs_rules *rules)
{
    jump added = {move->operand, move->addend, move->cost, 0, 0};
    added.lowest = MAX((rules->min - added.addend + added.factor - 1) / added.factor, rules->min);
    added.highest = MIN((rules->max - added.addend) / added.factor, rules->max);
    self->tick_bits = MIN(self->tick_bits, 31 - __builtin_clz((unsigned)move->cost | 1));
    if (move->cost == 0 && self->tie_sign == 0)
        self->tie_sign = -1;
    if (added.addend > rules->max || added.lowest > added.highest)
        return;
    if (move->cost == 0 && added.lowest * added.factor + added.addend < added.lowest)
        self->tie_sign = 1;
    self->jumps[self->jump_count++] = added;
}

/* Returns whether the rules divide. */
static bool take_rules(search *self, const hs_rules *rules)
{
    bool divides = false;
    for (size_t i = 0; i < rules->count; i++)
        divides |= rules->moves[i].op == '/';
    for (const hs_move *move = rules->moves; move < rules->moves + rules->count; move++) {
        if (move->op == '*' || move->op == '/')
            add_jump(self, move, rules);
        else if ((move->op == '+') != divides)
            self->up_cost = (uint64_t)move->cost;
        else
            self->down_cost = (uint64_t)move->cost;
    }
    return divides;
}

static uint64_t after_walk(const search *self, uint64_t time, int64_t from, int64_t to)
{
    uint64_t cost = from < to ? self->up_cost : self->down_cost;
    uint64_t walk = 0;
    if (cost == 0 && from != to)
        return NEVER;
    bool overflows = __builtin_mul_overflow((uint64_t)llabs(to - from), cost, &walk) ||
                     __builtin_add_overflow(time, walk, &time);
    return overflows ? TOO_LONG : MIN(time, TOO_LONG);
}

/* Finds or adds the stop at x. Returns NULL when there is no room for it. */
static counted_stop *stop_at(jump_counter *counter, int64_t x)
{
    uint32_t slot = (uint32_t)((uint64_t)x * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SLOT_BITS));
    for (; counter->slots[slot] != 0; slot = (slot + 1) % (1U << SLOT_BITS))
        if (counter->stops[counter->slots[slot] - 1].position == x)
            return &counter->stops[counter->slots[slot] - 1];
    if (counter->stop_count == MOST_STOPS)
        return NULL;
    counted_stop *added = &counter->stops[counter->stop_count++];
    *added = (counted_stop){x, NEVER, slot};
    counter->slots[slot] = (uint32_t)counter->stop_count;
    return added;
}

/* Offers the position x a time to the target. This and the functions below return false when an
 * array is full. */
static bool offer(search *self, int64_t x, uint64_t time)
{
    counted_stop *stop = stop_at(self->counter, x);
    if (!stop || (time <= stop->time && ++self->links > MOST_LINKS))
        return false;
    if (time >= stop->time)
        return true;
    const uint64_t tick = time >> self->tick_bits;
    const bool is_queued_then = stop->time >> self->tick_bits == tick;
    stop->time = time;
    self->best = MIN(self->best, after_walk(self, time, self->start, x));
    return is_queued_then ||
           stop_queue_add(&self->counter->queue, (uint32_t)(stop - self->counter->stops), tick,
                          self->tie_sign * x, self->tie_sign == 0);
}

static bool try_jump(search *self, const jump *move, int64_t x, counted_stop to)
{
    int64_t landing = x * move->factor + move->addend;
    uint64_t time = after_walk(self, to.time + (uint64_t)move->cost, landing, to.position);
    return landing == x || time == NEVER || time > self->best || offer(self, x, time);
}

static bool settle(search *self, counted_stop stop)
{
    self->settled++;
    for (const jump *move = self->jumps; move < self->jumps + self->jump_count; move++) {
        int64_t product = stop.position - move->addend;
        int64_t below = product / move->factor;
        int64_t above = below + (product % move->factor > 0);
        below = MIN(MAX(below, move->lowest), move->highest);
        above = MIN(MAX(above, move->lowest), move->highest);
        if (!try_jump(self, move, below, stop))
            return false;
        if (self->down_cost != 0 && above != below && !try_jump(self, move, above, stop))
            return false;
    }
    return true;
}

static bool settle_all(search *self)
{
    stop_queue *queue = &self->counter->queue;
    while (queue->count > 0 && queue->heap[0].tick <= self->best >> self->tick_bits) {
        const stop_group due = stop_queue_take(queue);
        for (uint32_t at = due.first; at != 0; at = queue->links[at].next) {
            const counted_stop stop = self->counter->stops[queue->links[at].stop];
            bool is_due = stop.time >> self->tick_bits == due.tick && stop.time <= self->best;
            if (is_due && !settle(self, stop))
                return false;
        }
    }
    return true;
}

jump_count jump_count_of(jump_counter *counter, const question *asked)
{
    while (counter->stop_count > 0)
        counter->slots[counter->stops[--counter->stop_count].slot] = 0;
    stop_queue_clear(&counter->queue);

    search self = {.counter = counter, .tick_bits = 31, .best = NEVER};
    const bool divides = take_rules(&self, &asked->rules);
    self.start = divides ? asked->k : asked->n;
    const bool is_whole = offer(&self, divides ? asked->n : asked->k, 0) && settle_all(&self);
    return (jump_count){counter->stop_count, self.settled * (self.jump_count + 1), !is_whole};
}
