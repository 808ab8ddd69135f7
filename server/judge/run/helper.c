#include "helper.h"

#include <errno.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/signals.h"

static struct {
    pid_t pid;
    int socket;
} helpers[MAX_HELPERS];
static volatile sig_atomic_t count;

static void stop_newest(void)
{
    count--;
    close(helpers[count].socket);
    waitpid(helpers[count].pid, NULL, 0);
}

static void stop_all_and_die(int number)
{
    while (count > 0)
        stop_newest();
    sigset_t own;
    sigemptyset(&own);
    sigaddset(&own, number);
    signal(number, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &own, NULL);
    raise(number);
    _exit(EXIT_BY_SIGNAL + number); /* process 1 of a container survives that */
}

static void catch_stop_signals(void)
{
    const struct sigaction catching = {.sa_handler = stop_all_and_die,
                                       .sa_mask = signals_that_stop()};
    for (int number = 1; number < NSIG; number++)
        if (sigismember(&catching.sa_mask, number) == 1)
            sigaction(number, &catching, NULL);
}

/* Returns the mask to restore. */
static sigset_t block_all_signals(void)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    return before;
}

int helper_start(void (*work)(int socket, const void *context), const void *context)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return -1;
    catch_stop_signals();
    sigset_t before = block_all_signals(); /* and in the helper they stay blocked */
    pid_t pid = fork();
    int cause = errno;
    if (pid == 0) {
        close(ends[0]);
        setsid();
        work(ends[1], context);
        _exit(0);
    }
    close(ends[1]);
    if (pid > 0) {
        helpers[count].pid = pid;
        helpers[count].socket = ends[0];
        count++;
    } else {
        close(ends[0]);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return pid > 0 ? ends[0] : -1;
}

void helper_stop_newest(void)
{
    sigset_t before = block_all_signals();
    stop_newest();
    sigprocmask(SIG_SETMASK, &before, NULL);
}
