/* A breadth-first search backwards from k, a halving at a time, over only the positions that a
 * shortest way can use. A teleport takes one second, or none.
 *
 * From 5 to 17 it visits 17, 18 and 16; 9, 10 and 8. Halving 8 offers "walk from 5 to 4, then
 * teleport", halving 10 offers "teleport at once", and both come to 4 seconds.
 *
 * Why nothing is missed:
 *
 * 1. Only -1 lowers a position, so if k <= n, walking back is the one shortest way.
 * 2. A shortest way never undoes a step, and never steps twice after a teleport: *2 +1 +1 lands
 *    where +1 *2 does, a second later, and likewise with -1. So it is one straight walk from n,
 *    then teleports, each followed by at most one step.
 * 3. After that walk, then, an even x is reached from x/2 and an odd x from x-1 or x+1. By 1, no
 *    teleport helps to reach a position at or below n, and none lands below 2.
 * 4. Every way is the plain walk to k, or has a first teleport, from some x/2 to x. So each halving
 *    offers a finish, different finishes share no way, and the cheapest finishes hold them all.
 * 5. After h halvings only e, e+1 and e+2 occur, where e is k/2^h rounded down to an even number.
 *    That bounds the arrays. With the odd one first, each is whole before it is passed on.
 *
 * Nothing overflows: positions are at most k+1, and counts at most double with each halving.
 */
#include "pruned.h"

#include <string.h>

enum {
    BACK,
    FORWARD,
    TELEPORT
};

static int64_t even_after(int64_t k, unsigned halvings)
{
    return (k >> halvings) & ~INT64_C(1);
}

/* Only 2 and 4 can occur after two different numbers of halvings, so the small positions go by
 * value and every position has one node. */
static size_t node_of(const hs_pruned *search, int64_t x, unsigned halvings)
{
    if (x < HS_SMALL_POSITIONS)
        return (size_t)x;
    return HS_SMALL_POSITIONS + 3 * halvings + (size_t)(x - even_after(search->k, halvings));
}

/* Records that `move` leads from x to the node `later`. */
HS_INLINE void reach(hs_pruned *search, int64_t x, unsigned halvings, int move, size_t later)
{
    if (x <= search->n || x < 2)
        return;
    const hs_node *to = &search->nodes[later];
    uint8_t time = (uint8_t)(to->time + (move == TELEPORT ? search->teleport_cost : 1));
    hs_node *node = &search->nodes[node_of(search, x, halvings)];
    if (node->ways == 0 || time < node->time)
        *node = (hs_node){.position = x, .time = time};
    if (node->time == time) {
        node->ways += to->ways;
        node->next[move] = (uint8_t)(later + 1);
    }
}

/* -1 comes before +1 and both before *2: walks back come first, and longer before shorter. */
static bool walk_precedes(int64_t n, int64_t a, int64_t b)
{
    return (a < n || b < n) ? a < b : a > b;
}

static void offer_finish(hs_pruned *search, hs_finish finish, hs_answer offer)
{
    if (offer.time > search->answer.time)
        return;
    if (offer.time < search->answer.time) {
        search->answer = (hs_answer){.time = offer.time};
        search->finish_count = 0;
    }
    search->answer.ways += offer.ways;
    size_t i = search->finish_count++;
    for (; i > 0 && walk_precedes(search->n, finish.end, search->finishes[i - 1].end); i--)
        search->finishes[i] = search->finishes[i - 1];
    search->finishes[i] = finish;
}

HS_INLINE void expand(hs_pruned *search, int64_t x, unsigned halvings)
{
    const size_t index = node_of(search, x, halvings);
    const hs_node *node = &search->nodes[index];
    if (node->ways == 0)
        return;
    if (x % 2 != 0) {
        reach(search, x + 1, halvings, BACK, index);
        reach(search, x - 1, halvings, FORWARD, index);
        return;
    }
    int64_t time = hs_distance(search->n, x / 2) + search->teleport_cost + node->time;
    offer_finish(search, (hs_finish){x / 2, (int64_t)index}, (hs_answer){time, node->ways});
    reach(search, x / 2, halvings + 1, TELEPORT, index);
}

hs_answer hs_pruned_search(hs_pruned *search, int32_t teleport_cost, int64_t n, int64_t k)
{
    search->teleport_cost = teleport_cost;
    search->n = n;
    search->k = k;
    search->answer = (hs_answer){hs_distance(n, k), 1};
    search->finishes[0] = (hs_finish){k, HS_NONE};
    search->finish_count = 1;
    if (k <= n || k < 2)
        return search->answer;

    const size_t bits = 64 - (size_t)__builtin_clzll((uint64_t)k);
    memset(search->nodes, 0, (HS_SMALL_POSITIONS + 3 * bits) * sizeof *search->nodes);
    search->nodes[node_of(search, k, 0)] = (hs_node){.position = k, .ways = 1};
    for (unsigned halvings = 0; halvings + 1 < bits; halvings++) {
        const int64_t even = even_after(k, halvings);
        expand(search, even + 1, halvings);
        expand(search, even + 2, halvings);
        if (even != 4) /* which comes again, after 3 */
            expand(search, even, halvings);
    }
    return search->answer;
}

static hs_run *map(void *context)
{
    return ((hs_pruned *)context)->runs;
}

/* A finish, as the walk from n and the teleport after it. */
static hs_branch opening(const hs_pruned *search, size_t turn)
{
    hs_finish finish = search->finishes[turn];
    hs_run walk = {hs_distance(search->n, finish.end), finish.end,
                   finish.end < search->n ? BACK : FORWARD};
    if (finish.node == HS_NONE)
        return (hs_branch){{walk}, HS_END_NODE, 1, turn + 1};
    const hs_node *to = &search->nodes[finish.node];
    return (hs_branch){{walk, {1, to->position, TELEPORT}}, finish.node, to->ways, turn + 1};
}

static bool next_branch(const void *context, int64_t node, hs_branch *branch)
{
    const hs_pruned *search = context;
    if (node == HS_END_NODE)
        return false;
    if (node == HS_START_NODE) {
        if (branch->turn == search->finish_count)
            return false;
        *branch = opening(search, branch->turn);
        return true;
    }
    for (size_t move = branch->turn; move <= TELEPORT; move++) {
        int next = search->nodes[node].next[move] - 1;
        if (next >= 0) {
            const hs_node *to = &search->nodes[next];
            *branch = (hs_branch){{{1, to->position, move}}, next, to->ways, move + 1};
            return true;
        }
    }
    return false;
}

static bool on_schedule(const void *context, int64_t x, int64_t elapsed)
{
    const hs_pruned *search = context;
    hs_pruned rest;
    int64_t left = hs_pruned_search(&rest, search->teleport_cost, x, search->k).time;
    return left == search->answer.time - elapsed;
}

const hs_search_kind hs_pruned_kind = {NULL, map, next_branch, on_schedule, false};
