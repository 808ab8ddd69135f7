/* A helper process that runs someone's program, one input at a time, and holds it to its limits.
 *
 * It is a process of its own because a child's peak memory starts at its parent's, so that parent
 * must be small. It also adopts whatever the program leaves behind, and so can end it all.
 */
#pragma once

#include "helper.h"
#include "judge_error.h"
#include "program.h"
#include "truncated_text.h"

enum {
    MAX_INPUT_BYTES = 1024
};

#define NO_INPUT span_of("\n")

typedef struct {
    start_result start;
    int own_error; /* an errno for a failure that is not the program's, or 0 */
    int status;    /* as wait() gives it */
    usage used;
    double waited_seconds; /* in which it did not even want a core */
    bool waited_too_long;
    bool was_stopped; /* by the supervisor, at one of its limits */
    bool wrote_file;
    bool filled_folder; /* past its limit */
    bool lacked_room;   /* the disk was full before that */
    bool had_too_many_tasks;
    bool read_input, read_nothing; /* on some kernels, neither may be seen */
    size_t output_length;
    truncated_text errors;
} run_result;

typedef struct {
    helper process; /* its socket is readable when a result is ready */
    int output;     /* the file that is each run's standard output */
} supervisor;

/* Starts a supervisor for a program. Call it while this process is small. */
bool supervisor_start(supervisor *self, const program_spec *program, judge_error *error);

/* Ends any run, and waits until nothing of it is left. */
void supervisor_stop(const supervisor *self);

/* Starts a run on an input, which must not be empty. */
bool supervisor_send(const supervisor *self, span input, judge_error *error);

/* Ends the run early. It still has a result to receive. */
void supervisor_cancel(const supervisor *self);

/* Waits for the run's result, and replaces `output` with what it printed. A program that could not
 * be started is a START_ERROR. */
bool supervisor_receive(const supervisor *self, run_result *result, buffer *output,
                        judge_error *error);

/* Runs a program, such as a compiler, on one input. If `output` is NULL, what it prints is
 * added to its errors, since the JVM reports a failed start on standard output. */
bool supervisor_run_once(const program_spec *program, span input, run_result *result,
                         buffer *output, judge_error *error);
