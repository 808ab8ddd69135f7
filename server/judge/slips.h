/* Rules that a solution may follow by mistake, and the cases that show it. */
#pragma once

#include "sampler.h"

typedef enum {
    SLIP_LOWER_WALL, /* one further out */
    SLIP_UPPER_WALL,
    SLIP_ORIGINAL_RULES, /* of the problem that an exercise was made from */
} slip;

/* A case that is likelier than most to show it. It may be invalid. */
problem_case slip_candidate(slip kind, sampler *source);

/* Sets `*shows` if the case is valid and the slip changes its output. Adds to `*work`. */
hs_status slip_shows(slip kind, const problem *row, const problem_case *values, hs_solver *solver,
                     bool *shows, int64_t *work);
