/* All the processes below this one, as /proc shows them. */
#pragma once

#include "base/buffer.h"
#include "usage.h"

/* What the looks at one run have seen so far. Start it as zeros, and free `processes` after it. */
typedef struct {
    buffer processes;
    double seconds_of_ended;
    double last_shares; /* the megabytes of all processes at the last look */
} descendants;

typedef struct {
    usage used;
    long tasks;                /* processes and threads */
    double nameless_megabytes; /* in files that are open but removed */
    bool is_runnable;          /* a thread is running, or waits for nothing but a core */
} activity;

/* Says whether /proc is there, and shows this process. */
bool descendants_can_be_seen(void);

/* Returns the CPU time of the run so far, and the memory that it holds now. `reaped_seconds` are of
 * its processes that this one has reaped. With more processes than `most_tasks`, it returns only
 * their count, at once. */
activity descendants_look(descendants *seen, double reaped_seconds, long most_tasks);

/* Counts their processes and threads, but may stop once that is over `most`. */
long descendants_count_tasks(long most);

/* Sends SIGKILL to each of them. */
void descendants_kill(void);
