/* The variables that a source file is built and run with.
 *
 * A verdict must not depend on the user's shell, so only three of its variables are passed on.
 */
#pragma once

#include <limits.h>

#include "base/buffer.h"

enum {
    MOST_VARIABLES = 16
};

/* It points into itself, so it must not be copied. */
typedef struct {
    char *variables[MOST_VARIABLES]; /* up to a NULL */
    char cache_variable[sizeof "GOCACHE=/cache" + PATH_MAX];
    buffer path_variable; /* the owner frees it */
} environment;

/* Makes the environment of a build in `folder`. Unless `first_on_path` is empty, it goes before the
 * user's PATH. If `shared_cache` is NULL, Go gets an empty cache, and compiles its standard library
 * again. Fails if memory is out. */
bool environment_make(environment *self, const char *folder, const char *first_on_path,
                      const char *shared_cache);
