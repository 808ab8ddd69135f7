/* Counts what Dijkstra's search does under wide rules, when it goes backwards from the larger end
 * and stops only where a multiplication can leave from. */
#pragma once

#include "game/question.h"
#include "stop_queue.h"

enum {
    SLOT_BITS = 20
};

typedef struct {
    int64_t position;
    uint64_t time; /* to the target */
    uint32_t slot;
} counted_stop;

/* Starts as zeroed memory. */
typedef struct {
    size_t stop_count;
    counted_stop stops[MOST_STOPS];
    uint32_t slots[1 << SLOT_BITS]; /* a hash table of 1 + each stop's index, or 0 */
    stop_queue queue;
} jump_counter;

typedef struct {
    size_t stops; /* that were met */
    size_t tried; /* jumps and walks, from the stops that were settled */
    bool gave_up; /* because an array was full */
} jump_count;

/* Runs the search for a question with valid wide rules. */
jump_count jump_count_of(jump_counter *counter, const question *asked);
