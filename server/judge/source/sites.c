#include "sites.h"

#define ROOM_ABOVE_ALLOWANCE 1.25

enum {
    USUAL_SECONDS = 2, /* for a problem whose site publishes no limits */
    USUAL_MEGABYTES = 256,
    SANITIZERS_FACTOR = 3,
};

// clang-format off
#define WITHOUT_IT "do without it, or build the file yourself and judge that command"
#define PYTHON_2 {PYTHON_2_ERROR, "Python 2", .advice = "write it in Python 3, where a / between whole numbers is //"}

static const site_info sites[] = {
    [SITE_BAEKJOON] = {"Baekjoon", "-DONLINE_JUDGE -DBOJ", "-DONLINE_JUDGE=1 -DBOJ=1", .grants_extras = true,
     .has_older_standards = true},

    [SITE_CODEFORCES] = {"Codeforces", "-DONLINE_JUDGE", "-DONLINE_JUDGE=true", "--cfg ONLINE_JUDGE", .has_windows_formats = true,
     .features = {
        PYTHON_2,
        {"^ReferenceError: (readline|print|write) is not defined", "V8",
         "write it for Node, which has no readline() or print()", "\\b(require|process|import)\\b"}}},

    [SITE_ATCODER] = {"AtCoder", "-DONLINE_JUDGE -DATCODER", "-DONLINE_JUDGE=true -DATCODER=1",
     .features = {
        {"^([^ ]+: fatal error: )(atcoder|boost|Eigen|gmp\\.h|gmpxx\\.h)[/:]", .advice = WITHOUT_IT},
        {"(No module named ')(atcoder|numpy|scipy|numba|networkx|sympy|sortedcontainers|more_itertools)'",
         .advice = WITHOUT_IT},
        /* Rust takes num::MAX for a crate's, even where num is a variable. */
        {"^error.*(import|crate|module|crate for) `(proconio|ac_library|itertools|num|num_integer|num_traits|"
         "superslice|petgraph|rand|maplit|text_io|rustc_hash|memoise|pathfinding)\\b",
         .advice = WITHOUT_IT, .unless = "\\b(num|rand)::(MAX|MIN)\\b"}}},

    [SITE_LEETCODE] = {"LeetCode", "-DONLINE_JUDGE", "-DONLINE_JUDGE=1",
     .features = {
        PYTHON_2,
        {"(No module named|Cannot find module) '(sortedcontainers|lodash|@datastructures-js/[a-z-]+)'",
         .advice = WITHOUT_IT},
        {"^(NameError: name) '(SortedList|SortedDict|SortedSet)'", .advice = WITHOUT_IT},
        {"^(ReferenceError:) (_|Queue|Deque|Stack|(Min|Max)?(PriorityQueue|Heap)|(Doubly)?LinkedList) is not defined",
         .advice = WITHOUT_IT}}},
};
// clang-format on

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
    for (const language_time *own = problem->own_times; own->seconds > 0; own++)
        if (!own->language || strcmp(own->language, used->name) == 0)
            allowed.seconds = own->seconds;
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
