/* What a source file's text says about how to build it. */
#pragma once

#include <limits.h>

#include "code.h"
#include "languages.h"

typedef struct {
    bool is_leetcode;                    /* it has a method to call, in place of reading input */
    char copy[NAME_MAX + 1];             /* the name to build it under */
    char class_name[LONGEST_CLASS_NAME]; /* to run, or to call the method of */
    const char *imports;                 /* to put into the copy; may be empty */
    size_t imports_at;
    const char *extras; /* more words for the compiler; may be empty */
} build_plan;

/* Plans the build of the file `path`. `code` is from code_of. */
build_plan plan_of(const language *used, const char *path, const char *code, bool is_leetcode);

bool plan_has_method(const char *code, const char *method);
