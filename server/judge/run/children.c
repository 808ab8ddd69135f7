#include "children.h"

#include <signal.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

typedef struct {
    pid_t task;
    int status;
} stop;

/* The C libraries declare ptrace with different types, and want a number cast to a pointer. */
static void ask_of_task(long request, pid_t task, long data)
{
    syscall(SYS_ptrace, request, (long)task, 0L, data);
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / SECOND;
}

/* A traced process is reported to us, and then again to its parent. The kernel's own sum has it
 * only once. */
static double seconds_of_reaped(void)
{
    struct rusage used = {0};
    getrusage(RUSAGE_CHILDREN, &used);
    return seconds_of(used.ru_utime) + seconds_of(used.ru_stime);
}

children children_of(pid_t first)
{
    return (children){.first = first, .seconds_before = seconds_of_reaped()};
}

/* Unlike other ways to trace, seizing sends the program no signal. */
void children_trace(pid_t child)
{
    ask_of_task(PTRACE_SEIZE, child,
                PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACECLONE | PTRACE_O_EXITKILL);
}

/* Returns 0 for a task that stopped only to receive a signal. */
static int event_of(int status)
{
    return status >> 16;
}

static void note_end(children *self, pid_t task, int status, const struct rusage *used)
{
    self->used = usage_peak(self->used, (usage){seconds_of_reaped() - self->seconds_before,
                                                (double)used->ru_maxrss / 1024});
    if (task != self->first || self->has_ended)
        return;
    self->has_ended = true;
    self->status = status;
}

/* A new task and its parent both stop, in either order. So this loop ends, and counts both. */
long children_collect(children *self)
{
    long events = 0;
    for (;;) {
        stop next = {0};
        struct rusage used;
        next.task = wait4(-1, &next.status, WNOHANG | __WALL, &used);
        if (next.task <= 0)
            return next.task < 0 ? -1 : events;
        if (!WIFSTOPPED(next.status)) {
            note_end(self, next.task, next.status, &used);
            continue;
        }
        BUFFER_PUSH(&self->stopped, next);
        events += event_of(next.status) != 0;
    }
}

static void resume(stop stopped)
{
    const int event = event_of(stopped.status);
    const int signal = WSTOPSIG(stopped.status);
    if (event == 0)
        ask_of_task(PTRACE_CONT, stopped.task, signal);
    else if (signal == SIGTRAP)
        ask_of_task(PTRACE_CONT, stopped.task, 0);
    else /* a signal such as SIGSTOP has stopped it, so it waits for SIGCONT */
        ask_of_task(PTRACE_LISTEN, stopped.task, 0);
}

void children_resume(children *self)
{
    for (size_t i = 0; i < BUFFER_COUNT(&self->stopped, stop); i++)
        resume(BUFFER_ITEMS(&self->stopped, stop)[i]);
    self->stopped.length = 0;
}
