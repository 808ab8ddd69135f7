/* The languages that a source file may be in. All that differs between them is in their rows. */
#pragma once

#include "base/buffer.h"
#include "judge/run/usage.h"

/* Two commands, as words separated by spaces, with no shell. These are filled in:
 *
 *     {file}      the source's copy          {flags}     the optimiser's or the sanitizers'
 *     {class}     the class to start from    {standard}  the version of the language
 *     {method}    what LeetCode calls        {macros}    the site's, or its {properties} or {cfg}
 *     {count}     that method's arguments    {extras}    what the plan adds for C and C++
 *     {folder}    the build's, since a program runs in another
 *     {tool}      the compiler or interpreter that the toolchain named, or for Java its folder
 */
typedef struct {
    const char *build, *run;
} recipe;

/* The first two are regular expressions, for code without its comments and strings. form.c decides
 * by them whether a file is in LeetCode's form. */
typedef struct {
    const char *form;    /* what such a file has; NULL stands for the method's name */
    const char *start;   /* what a file needs to run as a program */
    recipe steps;        /* they use the files of callers/; NULL where the form is not taken */
    const char *imports; /* that a file in this form gets, or NULL */

    /* These two hold for every file on LeetCode's problems, in its form or not. */
    const char *standards; /* in place of the language's own, or NULL */
    bool is_sanitized;
} leetcode_recipe;

typedef struct {
    const char *name;
    const char *endings[4]; /* up to a NULL; the first language that has one owns it */
    const char *package;    /* Debian's, with the compiler */
    char *command, *asker;  /* what must be on PATH, and its function in toolchain.sh */
    recipe steps;
    const char *standards;       /* to try in turn, with spaces between them, or NULL */
    const char *older_standards; /* to try after those, where the site offers them, or NULL */
    usage factor, extra;         /* by which Baekjoon raises a problem's limits for it */
    const char *comment;         /* what starts one that runs to the end of its line */
    const char *scope_separator; /* joins the names of nested classes, where {class} is used */
    const char *good_program;    /* which any sound machine can build and run */
    bool is_c_family;            /* so the sanitizers, printf's formats and x86's headers apply */
    bool may_name_encoding;      /* in a comment, so that it need not be UTF-8 */

    /* Regular expressions, or NULL. What each looks for is its first group. */
    const char *build_error, *run_error; /* in a compiler's messages, and in a program's */
    const char *missing_file;            /* in a message that a source file was not found */
    const char *c_import;                /* in a source whose build starts a C compiler */

    leetcode_recipe leetcode;
} language;

enum {
    LANGUAGE_COUNT = 8
};

extern const language languages[]; /* up to one with no name */

/* Returns the language with this name, in any letter case, or NULL. */
const language *language_named(const char *name);

/* Returns the language that a file's ending stands for, in any letter case, or NULL. */
const language *language_of_file(const char *path);

/* Returns the file's own ending in lower case if it is one of this language's, and otherwise the
 * language's first. */
const char *language_ending(const language *self, const char *path);

/* Returns the error that ended a build or a run, or an empty span. That is a compiler's first
 * error, and a program's last. */
span language_fatal_error(const language *self, span messages, bool has_run);

typedef struct {
    char text[128];
} ending_list;

/* Lists every ending that is taken, with spaces between them. */
ending_list language_endings(void);
