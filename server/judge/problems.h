/* The judges' problems: how each one's input becomes a question, and how its answer is printed. */
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "fields.h"
#include "hideseek.h"

enum {
    MAX_VALUES = 5, /* of one case */
    MAX_CASES = 10
};

typedef struct {
    const char *name;
    int64_t min, max;
    const char *above, *at_most; /* an earlier value that bounds it too, or NULL */
    const char *differs_from; /* an earlier value; tests keep to this, but readers do not ask it */
} problem_value;

/* How an output words its time. */
typedef struct {
    int64_t time_plus;        /* is added to it */
    const char *no_way;       /* stands in its place when there is none; NULL means -1 */
    bool target_moves;        /* as in Baekjoon 17071, which has a search of its own */
    bool steps_only_from_odd; /* as in LeetCode 397. The question ignores it, and has the same time.
                               */
} problem_terms;

typedef struct problem {
    const char *id, *title, *korean_title, *url;
    const char *other_url; /* at which its site shows it too, or NULL */
    const char *summary;
    const char *method; /* that LeetCode calls, or NULL */

    problem_value cases;                  /* has a name if the input starts with their count */
    problem_value values[MAX_VALUES + 1]; /* up to one with no name */

    /* The members of the question, in which a value's name stands for that value. With no moves it
     * is the classic one, and with no max the line has no end that matters. */
    const char *n, *k, *moves, *min, *max;

    field_list prints;
    problem_terms terms;
    double seconds; /* its judge's limits, or 0 where none is published */
    int megabytes;
    const char *sample_input, *sample_output;

    const struct problem *original; /* of an exercise, which is a copy with other rules; or NULL */
} problem;

extern const problem problems[]; /* up to one with no id */

/* An id in any letter case, a bare number of Baekjoon's, or an address. If there is none, the error
 * names the problems that it could mean. */
const problem *problem_find(span id, error_info *error);

size_t problem_value_count(const problem *self);

/* The place of the value with this name, or the count of the values if there is none. */
size_t problem_value_named(const problem *self, span name);

static inline const char *problem_no_way(const problem_terms *terms)
{
    return terms->no_way ? terms->no_way : "-1";
}

/* Whether the two answers make different outputs, whatever their paths. */
static inline bool problem_tells_apart(const problem *self, hs_answer a, hs_answer b)
{
    return a.time != b.time || (fields_have(&self->prints, FIELD_WAYS) && a.ways != b.ways);
}
