#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "descendants.h"
#include "helper.h"
#include "nameless_file.h"

#define TICK (10 * MILLISECOND) /* between looks at what the program uses */

/* A message to a supervisor is an input, or this one byte. */
static const char cancel[] = {'\0'};

enum {
    OUTPUT,
    ERRORS,
    CHILD_ENDED,
    JUDGE,
    WATCHED
};

typedef struct {
    const program *tried;
    int output_file;
    struct pollfd watched[WATCHED];
    pid_t pid;
    run_result result;
} run;

/* Inside the supervisor: one run, from its start to the last of its children */

static int spawn(char **command, const int streams[3], pid_t *pid)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t signals;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; i++)
        posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    posix_spawnattr_init(&attributes);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
    int error = posix_spawnp(pid, command[0], &actions, &attributes, command, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static bool start(run *self, int input_file)
{
    int out[2] = {-1, -1};
    int errors[2] = {-1, -1};
    if (input_file < 0 || pipe2(out, O_CLOEXEC) != 0 || pipe2(errors, O_CLOEXEC) != 0)
        self->result.own_error = errno;
    else
        self->result.start_error =
            spawn(self->tried->command, (int[]){input_file, out[1], errors[1]}, &self->pid);
    close(out[1]);
    close(errors[1]);
    self->watched[OUTPUT] = (struct pollfd){out[0], POLLIN, 0};
    self->watched[ERRORS] = (struct pollfd){errors[0], POLLIN, 0};
    return self->result.own_error == 0 && self->result.start_error == 0;
}

static void keep_output(run *self, span bytes)
{
    off_t end = (off_t)self->result.output_length;
    errno = ENOSPC; /* which a short write does not set */
    if (pwrite(self->output_file, bytes.at, bytes.length, end) == (ssize_t)bytes.length)
        self->result.output_length += bytes.length;
    else
        self->result.own_error = errno;
}

/* Returns whether there was anything to read. */
static bool take_stream(run *self, size_t which)
{
    char bytes[64 * 1024];
    struct pollfd *stream = &self->watched[which];
    if (poll(stream, 1, 0) <= 0)
        return false;
    ssize_t got = read(stream->fd, bytes, sizeof bytes);
    if (got <= 0) {
        close(stream->fd);
        stream->fd = -1;
    } else if (which == ERRORS) {
        truncated_add(&self->result.errors, (span){bytes, (size_t)got});
    } else {
        keep_output(self, (span){bytes, (size_t)got});
    }
    return got > 0;
}

static bool has_ended(const run *self)
{
    if (self->watched[CHILD_ENDED].revents == 0)
        return false;
    struct signalfd_siginfo signal;
    if (read(self->watched[CHILD_ENDED].fd, &signal, sizeof signal) <= 0)
        return false;
    siginfo_t ended = {0};
    waitid(P_PID, (id_t)self->pid, &ended, WEXITED | WNOHANG | WNOWAIT);
    return ended.si_pid != 0;
}

/* Running and waiting together may take half as long again as the limit, and a second more at
 * least. Time in the queue for a core is neither. */
static bool is_over_a_limit(run_result *result, usage limits, int64_t since_last_look)
{
    activity now = descendants_activity();
    result->used = usage_peak(result->used, now.used);
    if (now.used.seconds > limits.seconds || now.used.megabytes > limits.megabytes)
        return true;
    if (!now.is_runnable)
        result->waited_seconds += (double)since_last_look / SECOND;
    double slack = MAX(limits.seconds / 2, 1);
    result->waited_too_long = result->waited_seconds + now.used.seconds > limits.seconds + slack;
    return result->waited_too_long;
}

static void watch(run *self)
{
    int64_t last_look = clock_now();
    while (self->result.output_length <= MAX_OUTPUT_BYTES && self->result.own_error == 0) {
        poll(self->watched, WATCHED, TICK / MILLISECOND);
        for (size_t which = OUTPUT; which <= ERRORS; which++)
            if (self->watched[which].revents != 0)
                take_stream(self, which);
        if (self->watched[JUDGE].revents != 0 || has_ended(self))
            return;
        int64_t now = clock_now();
        if (now - last_look < TICK)
            continue;
        if (is_over_a_limit(&self->result, self->tried->limits, now - last_look))
            return;
        last_look = now;
    }
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / SECOND;
}

/* Kills and reaps until no child is left. One that cannot be killed is given up after a while. */
static void end_all(run *self)
{
    run_result *result = &self->result;
    double seconds = 0; /* of all that have ended */
    kill(-self->pid, SIGKILL);
    for (const int64_t give_up = clock_now() + 5 * SECOND; clock_now() < give_up;) {
        int status = 0;
        struct rusage used;
        pid_t ended = wait4(-1, &status, WNOHANG, &used);
        if (ended < 0)
            break;
        if (ended == 0) {
            descendants_kill();
            clock_sleep(MILLISECOND);
            continue;
        }
        if (ended == self->pid)
            result->status = status;
        seconds += seconds_of(used.ru_utime) + seconds_of(used.ru_stime);
        result->used = usage_peak(result->used, (usage){seconds, (double)used.ru_maxrss / 1024});
    }
}

static void run_once(run *self, span input)
{
    self->result = (run_result){0};
    int input_file = nameless_file_holding(input);
    if (start(self, input_file)) {
        watch(self);
        end_all(self);
        self->result.used = usage_rounded_up(self->result.used);
        self->result.read_nothing = nameless_file_is_unread(input_file);
    }
    close(input_file);
    for (size_t which = OUTPUT; which <= ERRORS; which++) {
        /* A pipe holds at most a megabyte once its writers are gone. */
        for (int reads = 0; reads < 64 && take_stream(self, which);)
            reads++;
        close(self->watched[which].fd);
    }
}

/* A new thread reserves as much as the stack may take, which fails past the machine's memory. With
 * no limit at all, it would get only 2 MB. */
static void let_stack_grow(double megabytes)
{
    struct rlimit stack = {0};
    getrlimit(RLIMIT_STACK, &stack);
    rlim_t wanted = (rlim_t)(megabytes + 1) << 20;
    rlim_t half_the_machine = (rlim_t)sysconf(_SC_PHYS_PAGES) * (rlim_t)sysconf(_SC_PAGESIZE) / 2;
    stack.rlim_cur = MIN(MIN(wanted, half_the_machine), stack.rlim_max);
    setrlimit(RLIMIT_STACK, &stack);
}

static void serve_judge(int socket, const void *context)
{
    run each = *(const run *)context;
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    signal(SIGCHLD, SIG_DFL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    let_stack_grow(each.tried->limits.megabytes);
    each.watched[CHILD_ENDED] = (struct pollfd){signalfd(-1, &child_ended, SFD_CLOEXEC), POLLIN, 0};
    each.watched[JUDGE] = (struct pollfd){socket, POLLIN, 0};
    if (each.watched[CHILD_ENDED].fd < 0 || (each.tried->folder && chdir(each.tried->folder) != 0))
        return;
    char input[MAX_INPUT_BYTES];
    for (ssize_t got = 0; (got = read(socket, input, sizeof input)) > 0;) {
        if (input[0] == cancel[0])
            continue;
        run_once(&each, (span){input, (size_t)got});
        send(socket, &each.result, sizeof each.result, MSG_NOSIGNAL);
    }
}

/* The judge's side */

static bool fail_own(trouble_info *trouble, const char *task, int cause)
{
    return trouble_set(trouble, TROUBLE_WITH_MACHINE, "the judge cannot %s: %s", task,
                       strerror(cause));
}

bool supervisor_start(supervisor *self, const program *tried, trouble_info *trouble)
{
    if (!descendants_can_be_seen())
        return trouble_set(trouble, TROUBLE_WITH_MACHINE,
                           "the judge needs /proc to hold a program to its limits; mount it");
    self->output = nameless_file_holding(span_of(""));
    if (self->output < 0)
        return fail_own(trouble, "make a file, either by memfd_create or in /tmp", errno);
    self->socket = helper_start(serve_judge, &(run){.tried = tried, .output_file = self->output});
    if (self->socket >= 0)
        return true;
    fail_own(trouble, "start a process", errno);
    close(self->output);
    return false;
}

void supervisor_stop(const supervisor *self)
{
    helper_stop_newest();
    close(self->output);
}

bool supervisor_send(const supervisor *self, span input, trouble_info *trouble)
{
    if (send(self->socket, input.at, input.length, MSG_NOSIGNAL) > 0)
        return true;
    return fail_own(trouble, "reach its supervisor", errno);
}

void supervisor_cancel(const supervisor *self)
{
    send(self->socket, cancel, sizeof cancel, MSG_NOSIGNAL);
}

bool supervisor_receive(const supervisor *self, run_result *result, buffer *output,
                        trouble_info *trouble)
{
    if (recv(self->socket, result, sizeof *result, 0) != sizeof *result)
        return fail_own(trouble, "reach its supervisor", EPIPE);
    if (result->start_error != 0)
        return trouble_set(trouble, TROUBLE_STARTING, "%s", strerror(result->start_error));
    if (result->own_error != 0)
        return fail_own(trouble, "hold the program's input and output", result->own_error);
    output->length = 0;
    if (!buffer_reserve(output, result->output_length + 1))
        return fail_own(trouble, "hold the program's output", ENOMEM);
    output->length = result->output_length;
    if (pread(self->output, output->data, output->length, 0) != (ssize_t)output->length)
        return fail_own(trouble, "read the program's output", errno);
    return true;
}
