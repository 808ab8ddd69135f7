#include "environment.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"

/* Version managers and toolchains need these to find themselves and their caches. */
static const char *const passed_on[] = {
    "PATH=",
    "HOME=",
    "LD_LIBRARY_PATH=",
    "XDG_CACHE_HOME=",
    "XDG_CONFIG_HOME=",
    "XDG_DATA_HOME=",
    "JAVA_HOME=",
    "GOROOT=",
    "CARGO_HOME=",
    "RUSTUP_HOME=",
    "RUSTUP_TOOLCHAIN=",
    "PYENV_ROOT=",
    "PYENV_VERSION=",
    "NODENV_VERSION=",
    "ASDF_DIR=",
    "ASDF_DATA_DIR=",
    "MISE_DATA_DIR=",
    "VOLTA_HOME=",
};

static char *const fixed[] = {
    "LC_ALL=C.UTF-8",
    "GO111MODULE=off",
    "GOENV=off",
    "CCACHE_DISABLE=1",
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=32",
    "UBSAN_OPTIONS=print_stacktrace=1",
};

_Static_assert((sizeof passed_on + sizeof fixed) / sizeof(char *) + 3 <= MOST_VARIABLES,
               "there is room for the two about the cache, and the NULL");

static char *find(const char *prefix)
{
    char **variable = environ;
    while (*variable && !span_starts(span_of(*variable), prefix))
        variable++;
    return *variable;
}

/* Makes the folder where Go would, and returns whether it can be written. */
static bool find_go_cache(char found[PATH_MAX])
{
    const char *own = getenv("GOCACHE");
    const char *caches = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    char path[PATH_MAX] = "";
    if (own) {
        text_append(path, sizeof path, "%s", own);
    } else if (caches || home) {
        text_append(path, sizeof path, "%s%s", caches ? caches : home, caches ? "" : "/.cache");
        mkdir(path, S_IRWXU);
        text_append(path, sizeof path, "/go-build");
    }
    if (path[0] != '/')
        return false;
    mkdir(path, S_IRWXU);
    return access(path, W_OK) == 0 && realpath(path, found);
}

void environment_make(environment *self, const char *folder, bool shares_cache)
{
    char **next = self->variables;
    for (size_t i = 0; i < sizeof passed_on / sizeof *passed_on; i++) {
        *next = find(passed_on[i]);
        next += *next != NULL;
    }
    for (size_t i = 0; i < sizeof fixed / sizeof *fixed; i++)
        *next++ = fixed[i];
    if (shares_cache && find_go_cache(self->cache)) {
        snprintf(self->cache_variable, sizeof self->cache_variable, "GOCACHE=%s", self->cache);
        *next++ = "CGO_ENABLED=0"; /* so that a source can start no other tool near that cache */
    } else {
        self->cache[0] = '\0';
        snprintf(self->cache_variable, sizeof self->cache_variable, "GOCACHE=%s/cache", folder);
    }
    *next++ = self->cache_variable;
    *next = NULL;
}
