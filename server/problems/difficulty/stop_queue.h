/* The priority queue of jump_count.c. The order in which it gives up stops of equal rank changes
 * how many stops are met, so that order is fixed too. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MOST_STOPS = 350000,
    MOST_GROUPS = 2 * MOST_STOPS,
    MOST_LINKS = 6 * MOST_STOPS,
    OPEN_GROUPS = 256,
};

/* Stops that wait for the same tick, as a list in `links`. */
typedef struct {
    uint64_t tick;
    int64_t tie;    /* orders groups of one tick, lowest first */
    uint32_t first; /* 0 for no list */
} stop_group;

typedef struct {
    size_t count, link_count;
    stop_group open[OPEN_GROUPS]; /* by tick: the groups that more stops can join */
    stop_group heap[MOST_GROUPS];
    struct {
        uint32_t stop, next;
    } links[MOST_LINKS + 1];
} stop_queue;

/* Empties the queue. */
void stop_queue_clear(stop_queue *queue);

/* Adds a stop. With `may_join`, it joins an open group of its tick if there is one. Returns false
 * when the queue is full. */
bool stop_queue_add(stop_queue *queue, uint32_t stop, uint64_t tick, int64_t tie, bool may_join);

/* Removes and returns the earliest group. The queue must not be empty. */
stop_group stop_queue_take(stop_queue *queue);
