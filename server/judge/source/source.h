/* A source file as it was saved, and what is read from its text before any compiler sees it. */
#pragma once

#include "judge/run/judge_error.h"
#include "plan.h"

enum {
    MAX_SOURCE_MEGABYTES = 1
};

typedef struct {
    const char *name; /* as it was typed */
    const language *language;
    buffer bytes;
    span text; /* those bytes, without a byte-order mark */

    buffer masked; /* the text with its legacy bytes masked */
    bool has_legacy_bytes;
    char *uncommented; /* the masked text without comments */
    char *code;        /* and without strings too */
    build_plan plan;
} source;

/* Reads the file that `self->name` names, in `self->language`. It is planned as a program.
 * Fails if it is not a file that can be judged. Free it either way. */
bool source_read(source *self, judge_error *error);

/* Does the same for a text that is in no file. */
bool source_take(source *self, span text, judge_error *error);

void source_free(source *self);
