/* Where a named problem departs from a plain question and its plain answer. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t time_plus;  /* is added to the time, as in Baekjoon 16953 */
    const char *no_way; /* is printed when the target is out of reach; NULL means -1 */
    bool target_moves;  /* as in Baekjoon 17071, which has a search of its own */

    /* As in LeetCode 397. The search ignores this, since it never changes the least time. */
    bool steps_only_from_odd;
} problem_quirks;

/* Returns the text that says that the target is out of reach. */
static inline const char *quirks_no_way(const problem_quirks *quirks)
{
    return quirks->no_way ? quirks->no_way : "-1";
}
