/* The stops that wait to be settled, earliest first.
 *
 * A tick is a span of time no longer than the cheapest jump, or one second if a jump is free. No
 * stop can lower the time of another in its own tick, so those are settled in any order, and share
 * one entry of the heap.
 */
#pragma once

#include "graph.h"

static inline uint64_t hs_tick_of(const hs_graph *graph, uint64_t time)
{
    return time >> graph->tick_bits;
}

static inline void hs_waiting_sift_up(hs_graph *graph, size_t hole, hs_waiting entry)
{
    hs_waiting *heap = graph->waiting;
    for (; hole > 0 && entry.tick < heap[(hole - 1) / 2].tick; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = entry;
}

/* Returns false if the heap is full. `queued` is not, since the search adds a link for each. */
HS_INLINE bool hs_waiting_add(hs_graph *graph, uint32_t stop, uint64_t tick)
{
    const uint32_t added = (uint32_t)graph->queued_count++;
    graph->queued[added] = (hs_link){HS_NO_LINK, stop & 0xfffffff, 0};
    hs_waiting *open = &graph->open[tick % HS_OPEN_TICKS];
    if (open->tick == tick && open->first != HS_NO_LINK) {
        graph->queued[added].next = graph->queued[open->first].next;
        graph->queued[open->first].next = added;
        return true;
    }
    if (graph->waiting_count == HS_WAITING_PER_STOP * graph->limit)
        return false;
    const hs_waiting entry = {tick, added};
    *open = entry;
    hs_waiting_sift_up(graph, graph->waiting_count++, entry);
    return true;
}

/* The list may name stops that have since moved to an earlier tick. */
static inline hs_waiting hs_waiting_take(hs_graph *graph)
{
    hs_waiting *heap = graph->waiting;
    const hs_waiting first = heap[0];
    const size_t count = --graph->waiting_count;
    size_t hole = 0;
    for (size_t child = 1; child < count; hole = child, child = 2 * child + 1) {
        child += heap[child + 1].tick < heap[child].tick;
        heap[hole] = heap[child];
    }
    hs_waiting_sift_up(graph, hole, heap[count]);
    graph->open[first.tick % HS_OPEN_TICKS].first = HS_NO_LINK;
    return first;
}
