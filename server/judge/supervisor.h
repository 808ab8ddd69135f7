/* A helper process that runs someone's program, one input at a time, and holds it to its limits.
 *
 * It is a process of its own because a child's peak memory starts at its parent's, so that parent
 * must be small. It also adopts whatever the program leaves behind, and so can end it all.
 */
#pragma once

#include "trouble.h"
#include "truncated_text.h"
#include "usage.h"

enum {
    MAX_INPUT_BYTES = 1024,
    MAX_OUTPUT_MEGABYTES = 16,
    MAX_OUTPUT_BYTES = MAX_OUTPUT_MEGABYTES * 1024 * 1024,
};

typedef struct {
    char **command;     /* ends in NULL */
    const char *folder; /* to run it in, or NULL for this one */
    usage limits;
} program;

typedef struct {
    int start_error; /* an errno for a program that could not be started, or 0 */
    int own_error;   /* an errno for a failure that is not the program's, or 0 */
    int status;      /* as wait() gives it */
    usage used;
    double waited_seconds; /* in which it did not even want a core */
    bool waited_too_long, read_nothing;
    size_t output_length;
    truncated_text errors;
} run_result;

typedef struct {
    int socket; /* readable when a result is ready */
    int output; /* a file with the last run's standard output */
} supervisor;

/* Call while this process is small. */
bool supervisor_start(supervisor *self, const program *tried, trouble_info *trouble);

/* Ends any run, and waits until nothing of it is left. Stop the newest supervisor first. */
void supervisor_stop(const supervisor *self);

/* Each input gets one result, even if its run is cancelled. An input is not empty. A program that
 * cannot be started fails with the code NOT_FOUND, and the system's reason as the detail. */
bool supervisor_send(const supervisor *self, span input, trouble_info *trouble);
void supervisor_cancel(const supervisor *self);
bool supervisor_receive(const supervisor *self, run_result *result, buffer *output,
                        trouble_info *trouble);
