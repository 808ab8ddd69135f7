#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/pattern.h"
#include "children.h"
#include "descendants.h"
#include "folder.h"
#include "nameless_file.h"

#define TICK (10 * MILLISECOND) /* between looks at what the program uses */

/* A message to a supervisor is an input, or this one byte. */
static const char cancel[] = {'\0'};

enum {
    ERRORS,
    CHILDREN,
    JUDGE,
    WATCHED
};

typedef struct {
    const program_spec *program;
    int output_file;
    char folder[PATH_MAX]; /* to run in; empty for a command */
    int rules;
    struct pollfd watched[WATCHED];
    children reported;
    descendants processes;
    long tasks; /* at the last look, and those that may have started since */
    run_result result;
} run;

/* Inside the supervisor: one run, from its start to the last of its children */

/* Standard output is a regular file, as on the judges. On a pipe, Node would drop what it has not
 * yet written when a program exits. */
static bool empty_output(int file)
{
    return ftruncate(file, 0) == 0 && lseek(file, 0, SEEK_SET) == 0 && fcntl(file, F_SETFL, 0) == 0;
}

static bool enter_folder(const run *self)
{
    if (self->program->role == ROLE_COMMAND)
        return true;
    mkdir(self->folder, S_IRWXU); /* a program that is not confined may have removed it */
    if (chdir(self->folder) != 0 || setenv("TMPDIR", self->folder, 1) != 0)
        return false;
    /* Many solutions that Baekjoon accepts read ./dev/stdin. */
    return self->program->role == ROLE_COMPILER || symlink("/dev", "dev") == 0;
}

static bool start(run *self, int input_file)
{
    int errors[2] = {-1, -1};
    if (input_file < 0 || !empty_output(self->output_file) || !enter_folder(self) ||
        pipe2(errors, O_CLOEXEC) != 0)
        self->result.own_error = errno;
    else
        self->result.start = program_start(
            self->program, (int[]){input_file, self->output_file, errors[1]}, self->rules);
    close(errors[1]);
    self->watched[ERRORS] = (struct pollfd){errors[0], POLLIN, 0};
    self->reported = children_of(self->result.start.pid);
    return self->result.own_error == 0 && self->result.start.error == 0;
}

/* A file that is open but has no name takes room too. */
static void measure_folder(run *self, double nameless_megabytes)
{
    if (self->program->role == ROLE_COMMAND)
        return;
    const double megabytes = folder_megabytes(self->folder);
    self->result.wrote_file = megabytes * 1024 > LEAST_KILOBYTES_A_FILE; /* besides ./dev */
    self->result.filled_folder |= megabytes + nameless_megabytes > self->program->file_megabytes;
    self->result.lacked_room |= self->result.wrote_file &&
                                folder_free_megabytes(self->folder) * 1024 < LEAST_KILOBYTES_A_FILE;
}

static void measure_output(run *self)
{
    struct stat status = {0};
    struct rlimit allowed = {0};
    fstat(self->output_file, &status);
    getrlimit(RLIMIT_FSIZE, &allowed);
    self->result.output_length = MIN((size_t)status.st_size, MAX_OUTPUT_BYTES + 1);

    /* The user's shell may allow less output than we do. */
    if (allowed.rlim_max <= MAX_OUTPUT_BYTES && (rlim_t)status.st_size >= allowed.rlim_max)
        self->result.own_error = EFBIG;
}

/* Returns whether there was anything to read. */
static bool take_errors(run *self)
{
    char bytes[64 * 1024];
    struct pollfd *stream = &self->watched[ERRORS];
    if (poll(stream, 1, 0) <= 0)
        return false;
    ssize_t got = read(stream->fd, bytes, sizeof bytes);
    if (got > 0) {
        truncated_add(&self->result.errors, (span){bytes, (size_t)got});
    } else {
        close(stream->fd);
        stream->fd = -1;
    }
    return got > 0;
}

/* Running and waiting together may take half as long again as the limit, and a second more at
 * least. Time in the queue for a core is neither. */
static bool is_over_a_limit(run *self, int64_t since_last_look)
{
    run_result *result = &self->result;
    const usage limits = self->program->limits;
    const activity now =
        descendants_look(&self->processes, self->reported.used.seconds, program_most_tasks());
    self->tasks = now.tasks;
    result->had_too_many_tasks = now.tasks > program_most_tasks();
    measure_output(self);
    measure_folder(self, now.nameless_megabytes);
    result->used = usage_peak(result->used, now.used);
    if (now.used.seconds > limits.seconds || now.used.megabytes > limits.megabytes ||
        result->output_length > MAX_OUTPUT_BYTES || result->filled_folder ||
        result->had_too_many_tasks)
        return true;
    if (!now.is_runnable)
        result->waited_seconds += (double)since_last_look / SECOND;
    double slack = MAX(limits.seconds / 2, 1);
    result->waited_too_long = result->waited_seconds + now.used.seconds > limits.seconds + slack;
    return result->waited_too_long;
}

/* A traced task that is new does not run until it has been counted. */
static void take_reports(run *self)
{
    struct signalfd_siginfo signal;
    if (read(self->watched[CHILDREN].fd, &signal, sizeof signal) <= 0)
        return;
    self->tasks += children_collect(&self->reported);
    if (self->reported.stopped.failed)
        self->result.own_error = ENOMEM;
    if (self->tasks > program_most_tasks())
        self->tasks = descendants_count_tasks(program_most_tasks());
    self->result.had_too_many_tasks = self->tasks > program_most_tasks();
    self->result.was_stopped = self->result.had_too_many_tasks;
    if (!self->result.was_stopped)
        children_resume(&self->reported);
}

static void watch(run *self)
{
    int64_t last_look = clock_now();
    int64_t next_look = last_look + TICK;
    while (!self->result.was_stopped && self->result.own_error == 0) {
        poll(self->watched, WATCHED, TICK / MILLISECOND);
        if (self->watched[ERRORS].revents != 0)
            take_errors(self);
        if (self->watched[CHILDREN].revents != 0)
            take_reports(self);
        if (self->watched[JUDGE].revents != 0 || self->reported.has_ended)
            return;
        int64_t now = clock_now();
        if (now < next_look || self->result.was_stopped)
            continue;
        self->result.was_stopped = is_over_a_limit(self, now - last_look);
        last_look = now;
        next_look = clock_now() + TICK; /* a look at many processes takes longer than a tick */
    }
}

/* Kills and reaps until no child is left. One that cannot be killed is given up after a while. */
static void end_all(run *self)
{
    const int64_t give_up = clock_now() + 5 * SECOND;
    kill(-self->result.start.pid, SIGKILL);
    while (children_collect(&self->reported) >= 0 && clock_now() < give_up) {
        descendants_kill();
        usleep(MILLISECOND);
    }
    self->result.status = self->reported.status;
    self->result.used = usage_peak(self->result.used, self->reported.used);
}

/* The files that filled a disk may be gone before we look. A message alone could be made up. */
static bool reported_full_disk(const run *self)
{
    const run_result *result = &self->result;
    if (result->status == 0 || self->program->role == ROLE_COMMAND ||
        folder_free_megabytes(self->folder) >= self->program->file_megabytes)
        return false;
    buffer errors = {0};
    truncated_write(&result->errors, &errors);
    const bool says_so = pattern_matches("[Nn]o space left on device", buffer_span(&errors));
    buffer_free(&errors);
    return says_so;
}

static void run_once(run *self, span input)
{
    self->result = (run_result){0};
    self->tasks = 1;
    self->processes = (descendants){0};
    int input_file = nameless_file_holding(input);
    if (start(self, input_file)) {
        watch(self);
        end_all(self);
        measure_output(self);
        measure_folder(self, 0);
        self->result.was_stopped |=
            self->result.output_length > MAX_OUTPUT_BYTES || self->result.filled_folder;
        self->result.used = usage_rounded_up(self->result.used);
        self->result.read_input = nameless_file_is_read(input_file);
        self->result.read_nothing = nameless_file_is_unread(input_file);
    }
    close(input_file);
    if (self->program->role == ROLE_SOLUTION)
        folder_empty(self->folder);
    buffer_free(&self->reported.stopped);
    buffer_free(&self->processes.processes);

    /* A pipe holds at most a megabyte once its writers are gone. */
    for (int reads = 0; reads < 64 && take_errors(self);)
        reads++;
    close(self->watched[ERRORS].fd);
    self->result.lacked_room |= reported_full_disk(self);
}

/* A compiler works in its build's folder. A solution gets this supervisor's own, which is emptied
 * after each run. */
static void prepare_folder(run *self)
{
    const program_spec *program = self->program;
    if (program->role == ROLE_COMMAND)
        return;
    snprintf(self->folder, sizeof self->folder, "%s", program->built);
    if (program->role == ROLE_SOLUTION)
        text_append(self->folder, sizeof self->folder, "-run-%d", getpid());
    mkdir(self->folder, S_IRWXU);
    if (program->sandbox)
        self->rules = sandbox_make_rules(
            program->sandbox, (own_folders){program->built, self->folder, program->cache});
}

static void serve_judge(int socket, const void *context)
{
    run each = *(const run *)context;
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    signal(SIGCHLD, SIG_DFL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    program_hide_descriptors();
    each.watched[CHILDREN] = (struct pollfd){signalfd(-1, &child_signal, SFD_CLOEXEC), POLLIN, 0};
    each.watched[JUDGE] = (struct pollfd){socket, POLLIN, 0};
    if (each.watched[CHILDREN].fd < 0)
        return;
    environ = each.program->environment;
    prepare_folder(&each);
    char input[MAX_INPUT_BYTES];
    for (ssize_t got = 0; (got = read(socket, input, sizeof input)) > 0;) {
        if (input[0] == cancel[0])
            continue;
        run_once(&each, (span){input, (size_t)got});
        send(socket, &each.result, sizeof each.result, MSG_NOSIGNAL);
    }
}

/* The judge's side */

static bool fail_own(judge_error *error, const char *task, int cause)
{
    return judge_fail(error, MACHINE_ERROR, "the judge cannot %s: %s", task, strerror(cause));
}

bool supervisor_start(supervisor *self, const program_spec *program, judge_error *error)
{
    if (!descendants_can_be_seen())
        return judge_fail(error, MACHINE_ERROR,
                          "the judge needs /proc to hold a program to its limits; mount it");
    self->output = nameless_file_holding(span_of(""));
    if (self->output < 0)
        return fail_own(error, "make a file by memfd_create", errno);
    const run each = {.program = program, .output_file = self->output};
    if (helper_start(&self->process, serve_judge, &each))
        return true;
    fail_own(error, "start a process", errno);
    close(self->output);
    return false;
}

void supervisor_stop(const supervisor *self)
{
    helper_stop(self->process);
    close(self->output);
}

bool supervisor_send(const supervisor *self, span input, judge_error *error)
{
    if (send(self->process.socket, input.at, input.length, MSG_NOSIGNAL) > 0)
        return true;
    return fail_own(error, "reach its supervisor", errno);
}

void supervisor_cancel(const supervisor *self)
{
    send(self->process.socket, cancel, sizeof cancel, MSG_NOSIGNAL);
}

bool supervisor_receive(const supervisor *self, run_result *result, buffer *output,
                        judge_error *error)
{
    if (recv(self->process.socket, result, sizeof *result, 0) != sizeof *result)
        return judge_fail(
            error, FILE_ERROR,
            "the process that watches the program was killed, perhaps by the program");
    if (result->start.is_from_sandbox)
        return sandbox_fail(error, strerror(result->start.error));
    if (result->start.error != 0)
        return judge_fail(error, START_ERROR, "%s", strerror(result->start.error));
    if (result->own_error != 0)
        return fail_own(error, "hold the program's input and output", result->own_error);
    output->length = 0;
    if (!buffer_reserve(output, result->output_length + 1))
        return fail_own(error, "hold the program's output", ENOMEM);
    output->length = result->output_length;
    if (pread(self->output, output->data, output->length, 0) != (ssize_t)output->length)
        return fail_own(error, "read the program's output", errno);
    return true;
}

bool supervisor_run_once(const program_spec *program, span input, run_result *result,
                         buffer *output, judge_error *error)
{
    supervisor watcher = {0};
    if (!supervisor_start(&watcher, program, error))
        return false;
    buffer printed = {0};
    bool ok = supervisor_send(&watcher, input, error) &&
              supervisor_receive(&watcher, result, output ? output : &printed, error);
    supervisor_stop(&watcher);
    if (ok)
        truncated_add(&result->errors, buffer_span(&printed));
    buffer_free(&printed);
    return ok;
}
