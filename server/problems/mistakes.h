/* Rules that a solution may follow by mistake, and the cases that show it. */
#pragma once

#include "sampler.h"

typedef enum {
    MISTAKE_LOWER_WALL, /* one further out */
    MISTAKE_UPPER_WALL,
    MISTAKE_ORIGINAL_RULES, /* of the problem that an exercise was made from */
} mistake;

/* A case that is likelier than most to show it. It may be invalid. */
problem_case mistake_candidate(mistake kind, sampler *source);

/* Sets `*shows` if the case is valid and the slip changes its output. Adds to `*work`. */
hs_status mistake_shows(mistake kind, const problem_info *problem, const problem_case *values, hs_solver *solver,
                     bool *shows, int64_t *work);
