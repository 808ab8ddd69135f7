#include "environment.h"

#include <stdio.h>
#include <unistd.h>

/* Python finds what `pip --user` installed by HOME. */
static const char *const passed_on[] = {"HOME=", "LD_LIBRARY_PATH="};

static char *const fixed[] = {
    "LC_ALL=C.UTF-8",
    "USER=judge", /* some solutions read a file when they see their author's name */
    "LOGNAME=judge",
    "OPENSSL_CONF=/dev/null", /* Node stops at a configuration that it may not read */
    "GO111MODULE=off",
    "GOENV=off",
    "GOMAXPROCS=4", /* a build would otherwise have the square of the cores in threads */
    "CCACHE_DISABLE=1",
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=32",
    "UBSAN_OPTIONS=print_stacktrace=1",
};

_Static_assert((sizeof passed_on + sizeof fixed) / sizeof(char *) + 4 <= MOST_VARIABLES,
               "there is room for PATH, the two about the cache, and the NULL");

static char *find(const char *prefix)
{
    char **variable = environ;
    while (*variable && !span_starts(span_of(*variable), prefix))
        variable++;
    return *variable;
}

bool environment_make(environment *self, const char *folder, const char *first_on_path,
                      const char *shared_cache)
{
    const char *users_path = getenv("PATH");
    buffer_printf(&self->path_variable, "PATH=%s%s%s", first_on_path, first_on_path[0] ? ":" : "",
                  users_path ? users_path : "/usr/bin:/bin");
    char **next = self->variables;
    *next++ = self->path_variable.data;
    for (size_t i = 0; i < sizeof passed_on / sizeof *passed_on; i++) {
        *next = find(passed_on[i]);
        next += *next != NULL;
    }
    for (size_t i = 0; i < sizeof fixed / sizeof *fixed; i++)
        *next++ = fixed[i];
    if (shared_cache) {
        snprintf(self->cache_variable, sizeof self->cache_variable, "GOCACHE=%s", shared_cache);
        *next++ = "CGO_ENABLED=0"; /* so that a source can start no other tool near that cache */
    } else {
        snprintf(self->cache_variable, sizeof self->cache_variable, "GOCACHE=%s/cache", folder);
    }
    *next++ = self->cache_variable;
    *next = NULL;
    return !self->path_variable.failed;
}
