/* Finds the cases that are hardest by some measure, among a fixed sequence of random ones. For
 * the most ways it also looks through whole tables. */
#pragma once

#include "sampler.h"

typedef enum {
    EXTREME_LONGEST,
    EXTREME_WIDEST,
    EXTREME_MOST_WAYS,
    EXTREME_OVERSHOOT,
    EXTREME_OUT_OF_REACH,
    EXTREME_COUNT
} extreme;

enum {
    KEPT_PER_EXTREME = 3
};

typedef struct {
    int64_t score; /* 0 when no case was found */
    problem_case values;
} scored_case;

/* Fills `best` with the top cases of each extreme, highest score first. */
hs_status extremes_find(sampler *source, hs_solver *solver, scored_case best[][KEPT_PER_EXTREME]);
