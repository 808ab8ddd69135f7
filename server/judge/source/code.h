/* The little that must be known of a source file's text before its compiler reads it. */
#pragma once

#include "base/span.h"

/* Returns a copy of the source in which comments and quoted text are spaces, so that all else keeps
 * its place. `comment` is "#" or "//". The caller frees it. It is NULL when memory is out. */
char *code_of(span source, const char *comment);

/* Does the same to comments alone. */
char *code_with_strings(span source, const char *comment);

/* Returns the length of the comment or the quoted text that starts here, or 0. */
size_t code_hidden_length(span text, const char *comment);

enum {
    LONGEST_CLASS_NAME = 512
};

/* Each is empty if the code has none. A class's name includes those of the scopes around it. */
typedef struct {
    span package, public_class;
    char main_class[LONGEST_CLASS_NAME];
    char solution_class[LONGEST_CLASS_NAME];
    size_t imports_at; /* just after the package statement, or 0 */
} code_names;

/* Finds the names in Java or C++ code. `separator` joins nested names: "$" or "::". */
code_names code_names_of(const char *code, const char *separator);
