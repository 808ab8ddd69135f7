/* The little that must be known of a source file's text before its compiler reads it. */
#pragma once

#include "base/span.h"

/* Returns a string to free, or NULL. In it comments and quoted text are spaces, and all else is in
 * its place. `comment` is "#" or "//". */
char *code_of(span source, const char *comment);

/* `pattern` is an extended regular expression. */
bool code_has(const char *code, const char *pattern);

/* Each is a part of the code, and empty if there is none. */
typedef struct {
    span package, public_class;
    span main_classes[2]; /* the class that has main(), after the one around it if it is nested */
    size_t imports_at;    /* just after the package statement, or 0 */
} java_names;

java_names code_java_names(const char *code);
