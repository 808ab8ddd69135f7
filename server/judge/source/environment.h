/* The variables that a source file is built and run with.
 *
 * A verdict must not depend on the user's shell, so only those that find a compiler are passed on.
 */
#pragma once

#include <limits.h>
#include <stdbool.h>

enum {
    MOST_VARIABLES = 48
};

/* It points into itself, so it must not be copied. */
typedef struct {
    char *variables[MOST_VARIABLES]; /* up to a NULL */
    char cache[PATH_MAX];            /* the folder that builds share, or empty */
    char cache_variable[sizeof "GOCACHE=/cache" + PATH_MAX];
} environment;

/* Makes the environment of a build in `folder`. If it `shares_cache`, it gets the user's cache for
 * Go, which would otherwise compile its standard library each time. */
void environment_make(environment *self, const char *folder, bool shares_cache);
