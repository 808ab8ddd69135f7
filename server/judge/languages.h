/* The languages that a source file may be in, and how each is built and run, as Baekjoon did. */
#pragma once

#include "base/span.h"
#include "usage.h"

/* Words separated by spaces, with no shell. In them {file} is the source's copy, {class} its Java
 * class, {flags} the optimiser's or the sanitizers', and {method} and {count} are the name and the
 * number of arguments of LeetCode's method. */
typedef struct {
    const char *build, *run;
} recipe;

/* The first three are regular expressions, for code without its comments and strings. A file is in
 * LeetCode's form if it has `form`, unless it has both `start` and `reading`. */
typedef struct {
    const char *form, *start, *reading;
    recipe steps; /* they use the files of callers/ */
} leetcode_recipe;

typedef struct {
    const char *name;
    const char *endings[4]; /* up to a NULL; the first language that has one owns it */
    const char *package;    /* Debian's, with the compiler */
    recipe steps;
    usage factor, extra; /* by which the judges raise a problem's limits for it */
    const char *comment; /* what starts one that runs to the end of its line */
    leetcode_recipe leetcode;
} language;

extern const language languages[]; /* up to one with no name */

/* Each returns NULL if there is none, and takes any letter case. */
const language *language_named(const char *name);
const language *language_of_file(const char *path);

/* The file's own ending in lower case if it is one of this language's, and otherwise the first. */
const char *language_ending(const language *self, const char *path);

bool language_has_sanitizers(const language *self);
