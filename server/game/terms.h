/* How a named problem's statement wants its time printed. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t time_plus;  /* is added to the time, as in Baekjoon 16953 */
    const char *no_way; /* is printed when the target is out of reach; NULL means -1 */
    bool target_moves;  /* as in Baekjoon 17071, which has a search of its own */

    /* As in LeetCode 397. The search ignores this, since it never changes the least time. */
    bool steps_only_from_odd;
} output_terms;

/* Returns the text that says that the target is out of reach. */
static inline const char *terms_no_way(const output_terms *terms)
{
    return terms->no_way ? terms->no_way : "-1";
}
