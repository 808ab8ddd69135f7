/* Starts someone's program, with the limits that the kernel can keep by itself. */
#pragma once

#include <sys/types.h>

#include "sandbox.h"
#include "usage.h"

enum {
    MAX_OUTPUT_MEGABYTES = 16,
    MAX_OUTPUT_BYTES = MAX_OUTPUT_MEGABYTES * 1024 * 1024,
    RUN_FOLDER_MEGABYTES = 64,
    BUILD_SECONDS = 60,
    BUILD_MEGABYTES = 2048,
};

typedef enum {
    ROLE_COMMAND,  /* the user's own, which may build something before it runs that */
    ROLE_SOLUTION, /* what we built from a source file */
    ROLE_COMPILER,
} program_role;

typedef struct {
    program_role role;
    char **command;     /* ends in NULL */
    char **environment; /* ends in NULL */
    usage limits;
    double file_megabytes; /* for all the files in its folder, or for each file of a command */

    /* These are NULL for a command. */
    const char *built;      /* the build's folder, beside which each run gets its own */
    const char *cache;      /* a compiler's, if it has one */
    const sandbox *sandbox; /* NULL if it is not confined */
} program_spec;

/* Returns the megabytes of stack that a program gets. That is its limit on memory, unless the
 * machine or the user's shell allows less. */
double program_stack_megabytes(const program_spec *self);

/* Returns how many processes and threads a run may have at once. */
long program_most_tasks(void);

typedef struct {
    int error; /* an errno, or 0 if the program has started */
    bool is_from_sandbox;
    pid_t pid;
} start_result;

/* Starts a program with this process's folder and environment, in a process group of its own, with
 * these three standard streams and no other descriptor. It dies with this process. A confined
 * program is traced, and its `rules` are from sandbox_make_rules. */
start_result program_start(const program_spec *self, const int streams[3], int rules);

/* Keeps every descriptor that is open now from the programs that this process starts. */
void program_hide_descriptors(void);
