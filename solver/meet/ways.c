/* A move is on a shortest way if it lands on one, and costs just the difference of the two times.
 *
 * One pass back from k finds those moves. A second passes each node's count back once all its
 * onward moves are in it. Free moves all go in one direction, so the moves have no cycle and every
 * node has its turn.
 */
#include "ways.h"

enum {
    STEP_WORK = 4 /* for a move tried at a node */
};

typedef struct {
    hs_meet *search;
    hs_meter *meter;
    uint32_t last; /* of the queue, which starts at k */
} pass;

/* Returns the node from which a move leads to `later` with no time lost, or NULL. */
static hs_meet_node *source_of(pass *self, const hs_meet_node *later, size_t move)
{
    hs_meet *search = self->search;
    const hs_step *step = &search->steps[move];
    int64_t x = 0;
    self->meter->spent += STEP_WORK;
    if (!hs_step_undo(step, search->walls, later->position, &x) || x == later->position)
        return NULL;
    const uint32_t item = hs_index_find(&search->index, x, &self->meter->spent).item;
    if (item == HS_NO_ITEM || search->nodes[item].time + step->cost != later->time)
        return NULL;
    return &search->nodes[item];
}

static void enqueue(pass *self, hs_meet_node *node)
{
    const uint32_t number = (uint32_t)(node - self->search->nodes);
    self->search->nodes[self->last].link = number;
    node->link = HS_NO_ITEM;
    self->last = number;
}

static void put_on_way(pass *self, hs_meet_node *node)
{
    self->search->is_on_way[node - self->search->nodes] = true;
    node->ways = 0;
    node->onward = 0;
    node->pending = 0;
    enqueue(self, node);
}

/* Returns how many nodes are on the ways. */
static size_t find_moves(pass *self)
{
    hs_meet *search = self->search;
    size_t count = 0;
    memset(search->is_on_way, 0, search->node_count * sizeof(bool));
    self->last = search->end;
    put_on_way(self, &search->nodes[search->end]);
    for (uint32_t at = search->end; at != HS_NO_ITEM && !hs_meter_is_over(self->meter);
         at = search->nodes[at].link, count++) {
        for (size_t move = 0; move < search->step_count; move++) {
            hs_meet_node *earlier = source_of(self, &search->nodes[at], move);
            if (!earlier)
                continue;
            if (!search->is_on_way[earlier - search->nodes])
                put_on_way(self, earlier);
            earlier->onward |= (uint16_t)(1U << move);
            earlier->pending++;
        }
    }
    return count;
}

/* Returns the node that an onward move leads to. */
static uint32_t node_after(const hs_meet *search, const hs_meet_node *node, size_t move,
                           int64_t *probes)
{
    int64_t y = 0;
    hs_step_land(&search->steps[move], search->walls, node->position, &y);
    return hs_index_find(&search->index, y, probes).item;
}

static void add_up(pass *self)
{
    hs_meet *search = self->search;
    self->last = search->end;
    enqueue(self, &search->nodes[search->end]);
    search->nodes[search->end].ways = 1;
    for (uint32_t at = search->end; at != HS_NO_ITEM && !hs_meter_is_over(self->meter);) {
        hs_meet_node *node = &search->nodes[at];
        for (size_t move = 0; move < search->step_count; move++) {
            hs_meet_node *earlier = source_of(self, node, move);
            if (!earlier)
                continue;
            earlier->ways = hs_add_ways(earlier->ways, node->ways);
            if (--earlier->pending == 0)
                enqueue(self, earlier);
        }
        at = node->link;
        if (node->onward != 0)
            node->link =
                node_after(search, node, (size_t)__builtin_ctz(node->onward), &self->meter->spent);
    }
}

bool hs_meet_count_ways(hs_meet *search, hs_meter *meter)
{
    pass self = {.search = search, .meter = meter};
    const size_t most_runs = find_moves(&self);
    const size_t spare_bytes = (search->limit - search->node_count) * sizeof(hs_meet_node);
    if (hs_meter_is_over(meter) || most_runs * sizeof(hs_run) > spare_bytes)
        return false;
    add_up(&self);
    return !hs_meter_is_over(meter);
}

static hs_run *map(void *context)
{
    hs_meet *search = context;
    return (void *)(search->nodes + search->node_count);
}

/* A branch repeats its move for as long as there is no other. */
static bool next_branch(const void *context, int64_t number, hs_branch *branch)
{
    const hs_meet *search = context;
    const hs_meet_node *node = &search->nodes[number == HS_START_NODE ? search->start : number];
    const unsigned left = (unsigned)node->onward >> branch->turn;
    if (left == 0)
        return false;
    const size_t move = branch->turn + (size_t)__builtin_ctz(left);
    uint32_t at = branch->turn == 0 ? node->link : node_after(search, node, move, &(int64_t){0});
    int64_t count = 1;
    for (; search->nodes[at].onward == 1U << move; count++)
        at = search->nodes[at].link;
    const hs_meet_node *end = &search->nodes[at];
    *branch = (hs_branch){{{count, end->position, move}}, at, end->ways, move + 1};
    return true;
}

static bool on_schedule(const void *context, int64_t x, int64_t elapsed)
{
    const hs_meet *search = context;
    const uint32_t item = hs_index_find(&search->index, x, &(int64_t){0}).item;
    return item != HS_NO_ITEM && search->is_on_way[item] && search->nodes[item].time == elapsed;
}

const hs_search_kind hs_meet_kind = {NULL, map, next_branch, on_schedule, true};
