#include "stop_queue.h"

#include <string.h>

void stop_queue_clear(stop_queue *queue)
{
    queue->count = 0;
    queue->link_count = 1;
    memset(queue->open, 0, sizeof queue->open);
}

static bool precedes(stop_group a, stop_group b)
{
    return a.tick != b.tick ? a.tick < b.tick : a.tie < b.tie;
}

static void sift_up(stop_group *heap, size_t hole, stop_group group)
{
    for (; hole > 0 && precedes(group, heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = group;
}

bool stop_queue_add(stop_queue *queue, uint32_t stop, uint64_t tick, int64_t tie, bool may_join)
{
    const uint32_t added = (uint32_t)queue->link_count++;
    stop_group *open = &queue->open[tick % OPEN_GROUPS];
    queue->links[added].stop = stop;
    queue->links[added].next = 0;
    if (may_join && open->tick == tick && open->first != 0) {
        queue->links[added].next = queue->links[open->first].next;
        queue->links[open->first].next = added;
        return true;
    }
    if (queue->count == MOST_GROUPS)
        return false;
    *open = (stop_group){tick, tie, added};
    sift_up(queue->heap, queue->count++, *open);
    return true;
}

stop_group stop_queue_take(stop_queue *queue)
{
    stop_group *heap = queue->heap;
    const stop_group earliest = heap[0];
    const size_t count = --queue->count;
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += precedes(heap[child + 1], heap[child]);
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(heap, hole, heap[count]);
    queue->open[earliest.tick % OPEN_GROUPS].first = 0;
    return earliest;
}
