#include "sites.h"

#define ROOM_ABOVE_ALLOWANCE 1.25

enum {
    USUAL_SECONDS = 2, /* for a problem whose judge publishes no limits */
    USUAL_MEGABYTES = 256,
    SANITIZERS_FACTOR = 3,
};

// clang-format off
#define FROM_CPP_17 {"gnu++17", "gnu++20", "gnu++2b"}

static const site_info sites[] = {
    [SITE_BAEKJOON] = {"Baekjoon", "-DONLINE_JUDGE -DBOJ", "-DONLINE_JUDGE=1 -DBOJ=1", FROM_CPP_17,
     .grants_extras = true},

    [SITE_CODEFORCES] = {"Codeforces", "-DONLINE_JUDGE", "-DONLINE_JUDGE=true", FROM_CPP_17,
     .has_windows_formats = true, .offers_python_2 = true, .offers_v8 = true},

    [SITE_ATCODER] = {"AtCoder", "-DONLINE_JUDGE -DATCODER", "-DONLINE_JUDGE=true -DATCODER=1", FROM_CPP_17,
     .missing_library = "(^[^ ]+: fatal error: |Error: No module named '|^error.*import `|^error.*crate `|"
                        "^error.*module `|^error.*crate for `)"
                        "(atcoder|boost|gmp|gmpxx|Eigen|"
                        "numpy|scipy|numba|networkx|sympy|sortedcontainers|more_itertools|"
                        "proconio|ac_library|itertools|num|num_integer|num_traits|superslice|"
                        "petgraph|rand|maplit|text_io|rustc_hash|memoise|pathfinding)\\b"},

    [SITE_LEETCODE] = {"LeetCode", "-DONLINE_JUDGE", "-DONLINE_JUDGE=1", {"gnu++2b"},
     .sanitizes_cpp = true, .offers_python_2 = true,
     .missing_library = "(No module named '|Cannot find module '|ReferenceError: )"
                        "(sortedcontainers|lodash|_|"
                        "(Min|Max)?PriorityQueue|Queue)('| is not defined)"},
};
// clang-format on

/* Problems that name a language's whole time, in place of its extra. NULL is every language. */
static const struct {
    const char *problem, *language;
    double seconds;
} own_times[] = {{"boj-1463", "python", 1.5}, {"boj-1463", "pypy", 0.7}, {"boj-27440", NULL, 0.5}};

const site_info *site_of(const problem_info *problem)
{
    return &sites[problem->site];
}

usage site_allowance(const problem_info *problem, const language *used)
{
    usage allowed = {problem->seconds, problem->megabytes};
    if (!used || !site_of(problem)->grants_extras)
        return allowed;
    allowed.seconds = allowed.seconds * used->factor.seconds + used->extra.seconds;
    allowed.megabytes = allowed.megabytes * used->factor.megabytes + used->extra.megabytes;
    for (size_t i = 0; i < sizeof own_times / sizeof *own_times; i++)
        if (strcmp(own_times[i].problem, problem->id) == 0 &&
            (!own_times[i].language || language_is(used, own_times[i].language)))
            allowed.seconds = own_times[i].seconds;
    return allowed;
}

usage site_default_limits(const problem_info *problem, const language *used, bool is_sanitized)
{
    const bool has_limits = problem->seconds > 0;
    const usage usual = {3 * (has_limits ? problem->seconds : USUAL_SECONDS) + 2,
                         2.0 * (has_limits ? problem->megabytes : USUAL_MEGABYTES) + 128};
    const usage roomy = usage_times(site_allowance(problem, used), ROOM_ABOVE_ALLOWANCE);
    return usage_times(usage_peak(usual, roomy), is_sanitized ? SANITIZERS_FACTOR : 1);
}
