/* A language's compiler or interpreter, as it reports itself. toolchain.sh does the asking.
 *
 * Builds then start the program that it named, so a version manager's files can stay closed.
 */
#pragma once

#include <limits.h>

#include "judge/run/supervisor.h"
#include "languages.h"

/* Starts as zeroed memory. */
typedef struct {
    const language *language; /* NULL until it has been asked */
    run_result asking;        /* if its status is not 0, the rest is unknown */
    bool is_missing;          /* from PATH */
    char tool[PATH_MAX];
    char first_on_path[PATH_MAX]; /* a folder, or empty */
    char cache[PATH_MAX];         /* the folder that builds may share, or empty */
    bool confines;
    sandbox sandbox; /* which opens the system and this toolchain */
} toolchain;

/* Asks a language's toolchain. One that is missing or broken is no error here, since files in other
 * languages can still be judged. Free it either way. */
bool toolchain_ask(toolchain *self, const language *used, bool confines, judge_error *error);

void toolchain_free(toolchain *self);
