/* What the kernel reports of a run's processes and threads: that one has ended, or has stopped.
 *
 * A confined run is traced, so each new task stops before its first step. Looks alone could not
 * bound them, since a program that keeps forking leaves its supervisor no core.
 */
#pragma once

#include <sys/types.h>

#include "base/buffer.h"
#include "usage.h"

typedef struct {
    pid_t first; /* the program's own process */
    bool has_ended;
    int status; /* of the first, as wait() gives it */

    usage used;            /* by the processes that have been reaped */
    double seconds_before; /* of this process's earlier children */
    buffer stopped;        /* the caller frees it */
} children;

/* Starts to follow a run whose first process has just started. */
children children_of(pid_t first);

/* Traces a child and all that it starts, unless the system refuses. They die with this process. */
void children_trace(pid_t child);

/* Reaps each task that has ended, orphans too, and notes each that has stopped. Returns at least as
 * many as the traced tasks that have started since the last call, or -1 if no child is left. */
long children_collect(children *self);

/* Lets the stopped tasks go on as they would have if nobody traced them. */
void children_resume(children *self);
