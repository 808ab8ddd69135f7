/* Dijkstra's search backwards from the target, over only the positions that a jump can leave from.
 *
 * Why nothing is missed, and nothing is counted twice:
 *
 * 1. Call a multiplication a jump. Steps cost something, so a shortest way never undoes one. It
 *    is a straight walk, then any number of times a jump and a straight walk, and it can be read so
 *    only once. Counting these readings counts the ways.
 * 2. After *m+c, m equal steps land where one step before the jump would, and cost more. So a walk
 *    to y starts from the nearest landing at or below y, or the nearest at or above. The jump's
 *    source is (y-c)/m, rounded down or up.
 * 3. A wall can forbid that step before the jump. The source is then the last one that the walls
 *    allow, so both are clamped to the range in which a source and its landing are inside them.
 * 4. Every way begins with a walk from the start to a stop, so each stop offers that as a finish.
 *    A stop whose time is above the best finish is on no shortest way.
 * 5. Only a free jump links stops of equal time, and free jumps all go in one direction. So the
 *    links have no cycle, and a depth-first walk from the finishes can count the ways.
 * 6. A way from n to k by /d, +1 and -1, read backwards, is one from k to n by *d, -1 and +1.
 *
 * Nothing overflows: a landing is inside the walls, and times and counts saturate.
 */
#include "jump.h"

#include <stdlib.h>
#include <string.h>

#include "rules.h"
#include "waiting.h"

enum {
    /* What a move tried at a stop costs, in units of work. */
    JUMP_WORK = 4,
    UNCACHED_JUMP_WORK = 8,
    CACHED_STOPS = 32768,
    UNCACHED_STOP_WORK = 20, /* for one that is added and waits, but is never settled */
};

_Static_assert(2 * sizeof(hs_run) >= HS_LINKS_PER_STOP * sizeof(hs_link), "queued fits in runs");

hs_graph *hs_graph_new(size_t capacity)
{
    size_t runs = 2 * capacity + 1; /* a way leaves each stop once, and walks to it */
    size_t slots = hs_index_slots_for(2 * capacity);
    size_t each = sizeof(hs_stop) + HS_WAITING_PER_STOP * sizeof(hs_waiting) +
                  HS_LINKS_PER_STOP * sizeof(hs_link) + sizeof(uint32_t);
    hs_graph *graph =
        malloc(sizeof *graph + capacity * each + runs * sizeof(hs_run) + slots * sizeof(uint32_t));
    if (!graph)
        return NULL;
    graph->capacity = capacity;
    graph->stops = (void *)(graph + 1);
    graph->waiting = (void *)(graph->stops + capacity);
    graph->runs = (void *)(graph->waiting + HS_WAITING_PER_STOP * capacity);
    graph->links = (void *)(graph->runs + runs);
    graph->used = (void *)(graph->links + HS_LINKS_PER_STOP * capacity);
    graph->index = (hs_index){graph->used + capacity, graph->stops, .item_size = sizeof(hs_stop)};
    return graph;
}

/* Adds the stop if it is new. Returns NULL at the limit. */
HS_INLINE hs_stop *stop_at(hs_graph *graph, int64_t x)
{
    const hs_place place = hs_index_find(&graph->index, x, &graph->probes);
    if (place.item != HS_NO_ITEM)
        return &graph->stops[place.item];
    if (graph->stop_count == graph->limit)
        return NULL;
    hs_stop *added = &graph->stops[graph->stop_count];
    *added = (hs_stop){.position = x, .time = HS_NEVER};
    hs_index_add(&graph->index, place, graph->stop_count++, &graph->probes);
    return added;
}

/* The search. Its steps return false when an array is full. */

static inline bool add_link(hs_graph *graph, uint32_t *list, uint32_t stop, size_t jump)
{
    if (graph->link_count == HS_LINKS_PER_STOP * graph->limit)
        return false;
    graph->links[graph->link_count] = (hs_link){*list, stop & 0xfffffff, jump & 0xf};
    *list = (uint32_t)graph->link_count++;
    return true;
}

/* Gives a stop a better time, and so drops its links. */
HS_INLINE bool improve(hs_graph *graph, hs_stop *stop, uint64_t time)
{
    const uint64_t tick = hs_tick_of(graph, time);
    const bool is_waiting_then = hs_tick_of(graph, stop->time) == tick;
    *stop = (hs_stop){.position = stop->position, .time = time};
    uint64_t finish = hs_after_walk(graph, time, graph->start, stop->position);
    graph->best = finish < graph->best ? finish : graph->best;
    return is_waiting_then || hs_waiting_add(graph, (uint32_t)(stop - graph->stops), tick);
}

/* Records that a jump from x, and the walk after it, lead to the stop `later`. */
HS_INLINE bool reach(hs_graph *graph, int64_t x, size_t jump, uint32_t later)
{
    const hs_stop *to = &graph->stops[later];
    int64_t landing = hs_landing(&graph->jumps[jump], x);
    uint64_t time = hs_after_walk(graph, to->time + (uint64_t)graph->jumps[jump].step.cost, landing,
                                  to->position);
    if (landing == x || time == HS_NEVER || time > graph->best)
        return true;
    hs_stop *from = stop_at(graph, x);
    if (!from)
        return false;
    if (time > from->time)
        return true;
    if (time < from->time && !improve(graph, from, time))
        return false;
    return add_link(graph, &from->links, later, jump);
}

static int64_t clamp(const hs_jump *jump, int64_t x)
{
    x = x < jump->lowest ? jump->lowest : x;
    return x > jump->highest ? jump->highest : x;
}

static bool settle(hs_graph *graph, uint32_t index)
{
    graph->settled_count++;
    for (size_t i = 0; i < graph->jump_count; i++) {
        const hs_jump *jump = &graph->jumps[i];
        int64_t product = graph->stops[index].position - jump->step.shift;
        /* Halving needs no division. A negative quotient is clamped anyway. */
        int64_t quotient = jump->step.factor == 2 ? product / 2 : product / jump->step.factor;
        int64_t below = clamp(jump, quotient);
        if (!reach(graph, below, i, index))
            return false;
        if (graph->down.cost == 0) /* there is no way back from above */
            continue;
        int64_t above = clamp(jump, quotient + (quotient * jump->step.factor < product));
        if (above != below && !reach(graph, above, i, index))
            return false;
    }
    return true;
}

static int64_t work_of(const hs_graph *graph)
{
    const int64_t tried = (int64_t)(graph->settled_count * (graph->jump_count + 1));
    const int64_t each = graph->settled_count > CACHED_STOPS ? UNCACHED_JUMP_WORK : JUMP_WORK;
    const int64_t unsettled = (int64_t)graph->stop_count - (int64_t)graph->settled_count;
    return tried * each + hs_max(unsettled - CACHED_STOPS, 0) * UNCACHED_STOP_WORK + graph->probes;
}

static bool settle_all(hs_graph *graph, int64_t most_work)
{
    while (graph->waiting_count > 0 && graph->waiting[0].tick <= hs_tick_of(graph, graph->best)) {
        const hs_waiting due = hs_waiting_take(graph);
        for (uint32_t at = due.first; at != HS_NO_LINK; at = graph->queued[at].next) {
            uint32_t index = graph->queued[at].stop;
            uint64_t time = graph->stops[index].time;
            if (hs_tick_of(graph, time) != due.tick || time > graph->best)
                continue;
            if (work_of(graph) > most_work || !settle(graph, index))
                return false;
        }
    }
    return true;
}

/* Counts the ways from a stop, and from each that it links to. The stack of unfinished stops grows
 * down from the end of `used`, as the finished ones fill it from the start. */
static void count_ways(hs_graph *graph, uint32_t first)
{
    size_t top = graph->capacity;
    graph->used[--top] = first;
    graph->stops[first].uncounted = graph->stops[first].links;
    while (top < graph->capacity) {
        hs_stop *stop = &graph->stops[graph->used[top]];
        if (stop->uncounted == HS_NO_LINK) {
            graph->used[graph->used_count++] = graph->used[top++];
            continue;
        }
        const hs_link link = graph->links[stop->uncounted];
        hs_stop *later = &graph->stops[link.stop];
        if (later->ways == 0) {
            graph->used[--top] = link.stop;
            later->uncounted = later->links;
        } else {
            stop->ways = hs_add_ways(stop->ways, later->ways);
            stop->uncounted = link.next;
        }
    }
}

static bool add_finishes(hs_graph *graph)
{
    for (uint32_t i = 0; i < graph->stop_count && graph->best < HS_TOO_LONG; i++) {
        if (!hs_is_finish(graph, &graph->stops[i]))
            continue;
        if (graph->stops[i].ways == 0)
            count_ways(graph, i);
        graph->ways = hs_add_ways(graph->ways, graph->stops[i].ways);
        if (!add_link(graph, &graph->finishes, i, 0))
            return false;
    }
    return true;
}

static void add_jump(hs_graph *graph, hs_step step, const hs_rules *rules)
{
    int64_t lowest = (rules->min - step.shift + step.factor - 1) / step.factor;
    int64_t highest = (rules->max - step.shift) / step.factor;
    hs_jump jump = {step, lowest > rules->min ? lowest : rules->min,
                    highest < rules->max ? highest : rules->max};
    if (step.shift <= rules->max && jump.lowest <= jump.highest)
        graph->jumps[graph->jump_count++] = jump;
    unsigned bits = 31 - (unsigned)__builtin_clz((unsigned)step.cost | 1);
    graph->tick_bits = bits < graph->tick_bits ? bits : graph->tick_bits;
}

static void take_rules(hs_graph *graph, const hs_rules *rules)
{
    graph->jump_count = 0;
    graph->tick_bits = 31;
    graph->up = graph->down = (hs_step){0};
    graph->divides = hs_rules_scale_by(rules, '/');
    for (size_t i = 0; i < rules->count; i++) {
        hs_step step = hs_step_of(&rules->moves[i]);
        step.move = (uint8_t)i;
        if (step.factor > 1)
            add_jump(graph, step, rules);
        else if ((step.shift > 0) != graph->divides)
            graph->up = step;
        else
            graph->down = step;
    }
}

hs_status hs_jump_search(hs_graph *graph, const hs_rules *rules, int64_t n, int64_t k, size_t limit,
                         hs_meter *meter, hs_answer *answer)
{
    take_rules(graph, rules);
    graph->start = graph->divides ? k : n;
    graph->target = graph->divides ? n : k;
    graph->limit = limit;
    graph->best = HS_NEVER;
    graph->ways = 0;
    graph->mapped = false;
    graph->finishes = HS_NO_LINK;
    graph->link_count = graph->queued_count = 1;
    graph->stop_count = graph->waiting_count = graph->settled_count = 0;
    graph->probes = 0;
    memset(graph->open, 0, sizeof graph->open);
    hs_index_clear(&graph->index, hs_index_slots_for(2 * limit));
    improve(graph, stop_at(graph, graph->target), 0);
    graph->stops[0].ways = 1;
    graph->used[0] = 0;
    graph->used_count = 1;

    const bool is_whole = settle_all(graph, meter->limit - meter->spent) && add_finishes(graph);
    meter->spent += work_of(graph);
    if (!is_whole)
        return HS_GAVE_UP;
    if (graph->best == HS_TOO_LONG)
        return HS_TIME_TOO_LARGE;
    *answer = (hs_answer){graph->best == HS_NEVER ? HS_NONE : (int64_t)graph->best, graph->ways};
    return HS_OK;
}
