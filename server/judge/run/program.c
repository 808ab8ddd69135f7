#include "program.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/span.h"
#include "children.h"
#include "rlimits.h"

#define MEGABYTE ((rlim_t)1 << 20)

enum {
    COMPILER_STACK_MEGABYTES = 8,
    STACKS_IN_ADDRESS_SPACE = 16,
    CHILD_STACK_BYTES = 256 * 1024,
    SPARE_SECONDS = 3, /* by which the supervisor is sure to come first */
    USUAL_TASKS = 256,
    TASKS_PER_CORE = 4, /* since some runtimes start a thread or two for each */
};

long program_most_tasks(void)
{
    static long most; /* kept, since counting the cores reads a file */
    if (most == 0)
        most = MAX(USUAL_TASKS, TASKS_PER_CORE * sysconf(_SC_NPROCESSORS_ONLN));
    return most;
}

/* Each new thread reserves as much as the stack may take, so that must fit the machine and the
 * address space several times. With no limit at all, a thread would get only 2 MB. */
double program_stack_megabytes(const program_spec *self)
{
    const rlim_t machine = (rlim_t)sysconf(_SC_PHYS_PAGES) * (rlim_t)sysconf(_SC_PAGESIZE);
    const double wanted =
        self->role == ROLE_COMPILER ? COMPILER_STACK_MEGABYTES : self->limits.megabytes + 1;
    rlim_t most = MIN(machine / 2, rlimits_hard(RLIMIT_STACK));
    most = MIN(most, rlimits_hard(RLIMIT_AS) / STACKS_IN_ADDRESS_SPACE);
    return MIN(wanted, (double)most / (double)MEGABYTE);
}

static void set_limit(resource_id resource, rlim_t wanted)
{
    const rlim_t allowed = MIN(wanted, rlimits_hard(resource));
    setrlimit(resource, &(struct rlimit){allowed, allowed});
}

/* These hold even if the supervisor is slow or has been killed. RLIMIT_NPROC counts all of a user's
 * tasks, so it starts from as many as the machine has now. */
static void set_limits(const program_spec *self, long most_tasks)
{
    struct sysinfo machine = {0};
    sysinfo(&machine);
    set_limit(RLIMIT_NPROC, machine.procs + 2 * (rlim_t)most_tasks);
    const rlim_t stack = (rlim_t)(program_stack_megabytes(self) * (double)MEGABYTE);
    setrlimit(RLIMIT_STACK, &(struct rlimit){stack, rlimits_hard(RLIMIT_STACK)});
    set_limit(RLIMIT_AS, RLIM_INFINITY);
    set_limit(RLIMIT_DATA, RLIM_INFINITY);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_CPU, (rlim_t)self->limits.seconds + SPARE_SECONDS);
    set_limit(RLIMIT_FSIZE, self->role == ROLE_SOLUTION ? MAX_OUTPUT_BYTES + 1
                                                        : (rlim_t)self->file_megabytes * MEGABYTE);
}

static void reset_signals(void)
{
    sigset_t none;
    sigemptyset(&none);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

/* Returns the errno of a failure. execvp is not used, since it would give a file that is not a
 * program to the shell. */
static int execute(const program_spec *self)
{
    const char *name = self->command[0];
    if (strchr(name, '/')) {
        execve(name, self->command, environ);
        return errno;
    }
    int cause = ENOENT;
    const char *folders = getenv("PATH");
    for (span rest = span_of(folders ? folders : "/bin:/usr/bin"); rest.length > 0;) {
        const span folder = span_take_until(&rest, ':');
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s%s%s", (int)folder.length, folder.at,
                 folder.length > 0 ? "/" : "", name);
        execve(path, self->command, environ);
        if (errno != ENOENT && errno != ENOTDIR)
            cause = errno;
    }
    return cause;
}

typedef struct {
    const program_spec *program;
    const int *streams;
    int rules;
    long most_tasks;
    int gate[2]; /* the parent's end of a socket, and the child's */
    start_result result;
} child;

/* Turns the child into the program. It shares its parent's memory, so it must not allocate. */
static int become(void *context)
{
    child *self = context;
    close(self->gate[0]);
    if (read(self->gate[1], &(char){0}, 1) != 1)
        return EXIT_FAILURE;
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    set_limits(self->program, self->most_tasks);
    reset_signals();
    if (self->program->sandbox && !sandbox_enter(self->program->sandbox, self->rules)) {
        self->result.error = errno;
        self->result.is_from_sandbox = true;
        return EXIT_FAILURE;
    }
    for (int i = 0; i < 3; i++)
        dup2(self->streams[i], i);
    self->result.error = execute(self->program);
    return EXIT_FAILURE;
}

/* The child waits at its gate until it is traced. The two share their memory, so the parent then
 * waits in turn, until an exec or an exit closes the child's end. */
static void let_go(const child *self)
{
    char byte = 0;
    if (self->program->sandbox)
        children_trace(self->result.pid);
    if (send(self->gate[0], &byte, 1, MSG_NOSIGNAL) == 1)
        recv(self->gate[0], &byte, 1, 0);
}

/* This is much as posix_spawn does it. A fork's copy of the memory would cost a tenth of a short
 * run. */
start_result program_start(const program_spec *self, const int streams[3], int rules)
{
    static alignas(max_align_t) char stack[CHILD_STACK_BYTES];
    child started = {self, streams, rules, .most_tasks = program_most_tasks()};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, started.gate) != 0)
        return (start_result){.error = errno};
    started.result.pid = clone(become, stack + sizeof stack, CLONE_VM | SIGCHLD, &started);
    if (started.result.pid < 0)
        started.result.error = errno;
    close(started.gate[1]);
    if (started.result.pid > 0)
        let_go(&started);
    close(started.gate[0]);
    if (started.result.pid > 0 && started.result.error != 0)
        waitpid(started.result.pid, NULL, 0);
    return started.result;
}

void program_hide_descriptors(void)
{
    DIR *open_files = opendir("/proc/self/fd");
    if (!open_files)
        return;
    for (const struct dirent *entry = readdir(open_files); entry; entry = readdir(open_files)) {
        const int descriptor = (int)strtol(entry->d_name, NULL, 10);
        if (descriptor > STDERR_FILENO)
            fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    closedir(open_files);
}
