/* The variables that a source file is built and run with.
 *
 * A verdict must not depend on the user's shell, so only those that find a compiler are passed on.
 */
#pragma once

#include <limits.h>

enum {
    MOST_VARIABLES = 48
};

/* It points into itself, so it must not be copied. */
typedef struct {
    char *variables[MOST_VARIABLES]; /* up to a NULL */
    char temporary[sizeof "TMPDIR=" + PATH_MAX];
} environment;

/* Makes the environment, with temporary files going to `folder`. */
void environment_make(environment *self, const char *folder);
