/* Starts someone's program, with the limits that the kernel can keep by itself. */
#pragma once

#include <stddef.h>
#include <sys/types.h>

#include "usage.h"

enum {
    MAX_OUTPUT_MEGABYTES = 16,
    MAX_OUTPUT_BYTES = MAX_OUTPUT_MEGABYTES * 1024 * 1024,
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
    const char *folder; /* to run it in, or NULL for this one */
    usage limits;
} program;

/* Returns the megabytes of stack that a program gets. That is its limit on memory, unless the
 * machine or the user's shell allows less. */
double program_stack_megabytes(const program *self);

/* Starts a program in a process group of its own, with these three standard streams and no other
 * descriptor. It dies with this process. Returns 0, or the errno of why it could not be run. */
int program_start(const program *self, const int streams[3], pid_t *pid);

/* Keeps every descriptor that is open now from the programs that this process starts. */
void program_hide_descriptors(void);
