/* Counts the positions that a textbook search from n meets, on a line of up to HS_MAX_LINE. */
#pragma once

#include "game/question.h"

enum {
    LINE_STATES = HS_MAX_LINE + 2 /* a chase has two for each position of a line half as long */
};

/* Starts as zeroed memory. */
typedef struct {
    size_t count;
    bool is_queued[LINE_STATES];
    uint32_t queue[LINE_STATES];
    int64_t times[LINE_STATES]; /* by place in the queue */
} line_counter;

/* Counts the positions that a breadth-first search has queued when it takes k off its queue. */
size_t line_count_evenly(line_counter *line, const question *asked);

/* Counts the positions whose least time is at most that of k. */
size_t line_count_by_cost(line_counter *line, const question *asked);

/* Counts the pairs of a position and an even or odd time that are reached by the time the moving
 * target is met or has left the line. */
size_t line_count_chase(line_counter *line, const question *asked);
