/* How each online judge builds a program, and what it allows one. */
#pragma once

#include "languages.h"
#include "problems/problems.h"

typedef struct {
    const char *name;
    const char *macros, *properties; /* for C and C++, and for Java */
    const char *cpp_standards[4];    /* to try in turn, up to a NULL */
    bool sanitizes_cpp;
    bool has_windows_formats; /* such as %I64d */
    bool offers_python_2, offers_v8;
    bool grants_extras; /* those of the table of languages */

    /* A regular expression for a message that one of the site's own libraries is missing. The
     * library's name is its second group. NULL if the site has none that we know of. */
    const char *missing_library;
} site_info;

/* Returns the judge that a problem belongs to. */
const site_info *site_of(const problem_info *problem);

/* Returns what a problem's own judge allows a language, or zeros if it publishes no limits. The
 * language is NULL for a command. */
usage site_allowance(const problem_info *problem, const language *used);

/* Returns the limits at which a run is ended, unless the user gives others. They are above the
 * allowance, to leave room for a slow machine. */
usage site_default_limits(const problem_info *problem, const language *used, bool is_sanitized);
