/* The shortest ways of a jump search, read forwards from n.
 *
 * A branch is a straight walk and the jump that ends it, or the last walk, to k.
 *
 * When the rules multiply, a node is where a jump lands, and is numbered by that jump and the stop
 * it left. When they divide, the links are turned round first, and a node is a stop.
 */
#include "jump.h"

// NOLINTBEGIN(bugprone-macro-parentheses): `link` is a name that is declared
#define FOR_EACH_LINK(link, graph, first)                                                          \
    for (const hs_link *link = &(graph)->links[first]; link != (graph)->links;                     \
         link = &(graph)->links[link->next])
// NOLINTEND(bugprone-macro-parentheses)

/* Counts the ways from each stop to k, latest stop first, and keeps only the links on them. */
static void turn_round(hs_graph *graph)
{
    for (size_t i = 0; i < graph->used_count; i++)
        graph->stops[graph->used[i]].ways = 0;
    FOR_EACH_LINK(finish, graph, graph->finishes)
        graph->stops[finish->stop].ways = 1;
    for (size_t i = graph->used_count; i-- > 0;) {
        const hs_stop *stop = &graph->stops[graph->used[i]];
        for (uint32_t at = stop->links; stop->ways > 0 && at != HS_NO_LINK;) {
            const hs_link link = graph->links[at];
            hs_stop *earlier = &graph->stops[link.stop];
            earlier->ways = hs_add_ways(earlier->ways, stop->ways);
            graph->links[at] = (hs_link){earlier->back, graph->used[i] & 0xfffffff, link.jump};
            earlier->back = at;
            at = link.next;
        }
    }
}

static hs_run *map(void *context)
{
    hs_graph *graph = context;
    if (graph->divides && !graph->mapped)
        turn_round(graph);
    graph->mapped = true;
    return graph->runs;
}

static hs_run walk(const hs_graph *graph, int64_t from, int64_t to)
{
    const hs_step *step = (from < to) != graph->divides ? &graph->up : &graph->down;
    return (hs_run){hs_distance(from, to), to, step->move};
}

/* The move that a branch takes after so many steps. No shortest way goes on past k, so two branches
 * differ before either ends. */
static size_t move_after(const hs_branch *branch, int64_t steps)
{
    return branch->runs[steps < branch->runs[0].count ? 0 : 1].move;
}

static bool precedes(const hs_branch *a, const hs_branch *b)
{
    int64_t shared = a->runs[0].count < b->runs[0].count ? a->runs[0].count : b->runs[0].count;
    shared = a->runs[0].move == b->runs[0].move ? shared : 0;
    return move_after(a, shared) < move_after(b, shared);
}

/* Links come in no order, so every branch is offered, and the first after the last one is kept. */
typedef struct {
    const hs_branch *last;
    hs_branch next;
} choice;

/* A branch that is offered several times, once for each link after it, adds up their ways. */
static void offer(choice *chosen, hs_run steps, hs_run jump, int64_t node, int64_t ways)
{
    const hs_branch branch = {{steps, jump}, node, ways, 1};
    if (chosen->last->turn != 0 && !precedes(chosen->last, &branch))
        return;
    if (chosen->next.turn == 0 || precedes(&branch, &chosen->next))
        chosen->next = branch;
    else if (node == chosen->next.node && !precedes(&chosen->next, &branch))
        chosen->next.ways = hs_add_ways(chosen->next.ways, ways);
}

static void offer_last_walk(choice *chosen, hs_run steps)
{
    offer(chosen, steps, (hs_run){0}, HS_END_NODE, 1);
}

static void offer_multiplying(const hs_graph *graph, int64_t from, uint32_t index, choice *chosen)
{
    const hs_stop *stop = &graph->stops[index];
    hs_run steps = walk(graph, from, stop->position);
    if (index == 0)
        offer_last_walk(chosen, steps);
    FOR_EACH_LINK(link, graph, stop->links) {
        const hs_jump *jump = &graph->jumps[link->jump];
        offer(chosen, steps, (hs_run){1, hs_landing(jump, stop->position), jump->step.move},
              (int64_t)index * HS_MAX_MOVES + link->jump, graph->stops[link->stop].ways);
    }
}

static void choose_multiplying(const hs_graph *graph, int64_t node, choice *chosen)
{
    if (node == HS_START_NODE) {
        FOR_EACH_LINK(finish, graph, graph->finishes)
            offer_multiplying(graph, graph->start, finish->stop, chosen);
        return;
    }
    const hs_stop *source = &graph->stops[node / HS_MAX_MOVES];
    int64_t landing = hs_landing(&graph->jumps[node % HS_MAX_MOVES], source->position);
    FOR_EACH_LINK(link, graph, source->links)
        if (link->jump == node % HS_MAX_MOVES)
            offer_multiplying(graph, landing, link->stop, chosen);
}

static void choose_dividing(const hs_graph *graph, int64_t node, choice *chosen)
{
    const hs_stop *stop = &graph->stops[node == HS_START_NODE ? 0 : node];
    if (hs_is_finish(graph, stop))
        offer_last_walk(chosen, walk(graph, stop->position, graph->start));
    FOR_EACH_LINK(link, graph, stop->back) {
        const hs_jump *jump = &graph->jumps[link->jump];
        const hs_stop *to = &graph->stops[link->stop];
        offer(chosen, walk(graph, stop->position, hs_landing(jump, to->position)),
              (hs_run){1, to->position, jump->step.move}, link->stop, to->ways);
    }
}

static bool next_branch(const void *context, int64_t node, hs_branch *branch)
{
    const hs_graph *graph = context;
    choice chosen = {.last = branch};
    if (node == HS_END_NODE)
        return false;
    if (graph->divides)
        choose_dividing(graph, node, &chosen);
    else
        choose_multiplying(graph, node, &chosen);
    *branch = chosen.next;
    return branch->turn != 0;
}

static bool is_between(int64_t x, int64_t a, int64_t b)
{
    return (a <= x && x <= b) || (b <= x && x <= a);
}

/* Whether x is on one of the walks that the shortest ways take from this stop. */
static bool is_walked(const hs_graph *graph, const hs_stop *stop, int64_t x)
{
    FOR_EACH_LINK(link, graph, stop->back) {
        int64_t end = hs_landing(&graph->jumps[link->jump], graph->stops[link->stop].position);
        if (is_between(x, stop->position, end))
            return true;
    }
    return hs_is_finish(graph, stop) && is_between(x, stop->position, graph->start);
}

/* The stops' times count from the target: what is left when multiplying, what has passed when
 * dividing. */
static bool on_schedule(const void *context, int64_t x, int64_t elapsed)
{
    const hs_graph *graph = context;
    if ((uint64_t)elapsed > graph->best)
        return false;
    uint64_t wanted = graph->divides ? (uint64_t)elapsed : graph->best - (uint64_t)elapsed;
    for (size_t i = 0; i < graph->used_count; i++) {
        const hs_stop *stop = &graph->stops[graph->used[i]];
        if (hs_after_walk(graph, stop->time, x, stop->position) == wanted &&
            (!graph->divides || is_walked(graph, stop, x)))
            return true;
    }
    return false;
}

const hs_search_kind hs_jump_kind = {NULL, map, next_branch, on_schedule, false};
