/* A source file's life: copied into a private folder, built there once, and removed.
 *
 * The copy has a neutral name, so the user's own is never a flag, a module or a class. Messages get
 * the user's name back.
 */
#pragma once

#include <limits.h>

#include "languages.h"
#include "problems/problems.h"
#include "supervisor.h"

enum {
    MAX_SOURCE_MEGABYTES = 1,
    BUILD_SECONDS = 60,
    BUILD_MEGABYTES = 2048,
    MAX_WORDS = 32
};

typedef struct {
    const char *name; /* as it was typed */
    span text;
    const language *language;
    bool is_sanitized;

    /* Set by source_build. */
    char folder[PATH_MAX], copy[NAME_MAX + 1];
    char words[2048], *command[MAX_WORDS]; /* that run it */
    bool is_built;
    run_result build; /* its errors say why not */
} source;

/* Fails only where there is no verdict, so not on a compile error. Free it either way. A compiler
 * that cannot be started fails as in supervisor_receive, with its name in `command`. */
bool source_build(source *self, const problem_info *problem, trouble_info *trouble);
void source_free(source *self);

/* Appends a compiler's or a program's messages, with the user's name for the file. */
void source_write_messages(const source *self, span messages, buffer *out);

/* The first line of the file that the messages name, from 1, or 0. */
size_t source_line_named(const source *self, span messages);
