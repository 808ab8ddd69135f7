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
    [SITE_BAEKJOON] = {"Baekjoon", "-DBOJ=1", FROM_CPP_17, .grants_extras = true},

    [SITE_CODEFORCES] = {"Codeforces", "", FROM_CPP_17, .grants_extras = false},

    [SITE_ATCODER] = {"AtCoder", "-DATCODER=1", FROM_CPP_17,
     .missing_library = "(fatal error: |No module named '|import `|crate `|module `|crate for `)"
                        "(atcoder|boost|gmp|gmpxx|Eigen|"
                        "numpy|scipy|numba|networkx|sympy|sortedcontainers|more_itertools|"
                        "proconio|ac_library|itertools|num|num_integer|num_traits|superslice|"
                        "petgraph|rand|maplit|text_io|rustc_hash|memoise|pathfinding)\\b"},

    /* 17 comes last, for a file that only it can build. */
    [SITE_LEETCODE] = {"LeetCode", "", {"gnu++20", "gnu++2b", "gnu++17"}, .checks_cpp_addresses = true,
     .missing_library = "(No module named '|Cannot find module '|ReferenceError: )"
                        "(sortedcontainers|lodash|_|"
                        "(Min|Max)?PriorityQueue|Queue)('| is not defined)"},
};
// clang-format on

/* Problems that name a language's whole time, in place of its extra. */
static const struct {
    const char *problem, *language;
    double seconds;
} own_times[] = {{"boj-1463", "python", 1.5}, {"boj-1463", "pypy", 0.7}};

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
            strcmp(own_times[i].language, used->name) == 0)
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
