/* How each site, such as Baekjoon, builds a program, and what it allows one. */
#pragma once

#include "languages.h"
#include "problems/problems.h"

/* A regular expression for the errors by which Python 3 stops at what only Python 2 has. */
#define PYTHON_2_ERROR                                                                             \
    "^SyntaxError: (Missing parentheses in call to 'print'|multiple exception types)|"             \
    "^NameError: name '(raw_input|xrange|unichr)'|No module named '(Queue|cStringIO)'|"            \
    "^AttributeError: .* attribute '(maxint|iteritems|itervalues|iterkeys|has_key)'"

/* A library or a language that a site has and we lack. */
typedef struct {
    const char *error;  /* a regular expression for the error that shows its use */
    const char *name;   /* NULL if it is a library, which is that expression's second group */
    const char *advice; /* what the author can do */
    const char *unless; /* a regular expression for code in which that error is a slip, or NULL */
} site_feature;

typedef struct {
    const char *name;
    const char *macros, *properties; /* for C and C++, and for Java */
    const char *cfg;                 /* for Rust, or NULL */
    bool has_older_standards;        /* those of the table of languages */
    bool has_windows_formats;        /* such as %I64d */
    bool grants_extras;              /* those of the table of languages */
    site_feature features[5];        /* up to one with no error */
} site_info;

const site_info *site_of(const problem_info *problem);

/* Returns what a problem's own site allows a language, or zeros if it publishes no limits. The
 * language is NULL for a command. */
usage site_allowance(const problem_info *problem, const language *used);

/* Returns the limits at which a run is ended, unless the user gives others. They are above the
 * allowance, to leave room for a slow machine. */
usage site_default_limits(const problem_info *problem, const language *used, bool is_sanitized);
