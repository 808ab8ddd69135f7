#include "environment.h"

#include <stdio.h>
#include <unistd.h>

#include "base/span.h"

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
    "GOCACHE=",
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
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=32",
    "UBSAN_OPTIONS=print_stacktrace=1",
};

_Static_assert((sizeof passed_on + sizeof fixed) / sizeof(char *) + 2 <= MOST_VARIABLES,
               "there is room for TMPDIR and the NULL");

static char *find(const char *prefix)
{
    char **variable = environ;
    while (*variable && !span_starts(span_of(*variable), prefix))
        variable++;
    return *variable;
}

void environment_make(environment *self, const char *folder)
{
    char **next = self->variables;
    for (size_t i = 0; i < sizeof passed_on / sizeof *passed_on; i++) {
        *next = find(passed_on[i]);
        next += *next != NULL;
    }
    for (size_t i = 0; i < sizeof fixed / sizeof *fixed; i++)
        *next++ = fixed[i];
    snprintf(self->temporary, sizeof self->temporary, "TMPDIR=%s", folder);
    *next++ = self->temporary;
    *next = NULL;
}
