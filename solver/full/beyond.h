/* The full search on the low part of a long line, with a proof that the rest changes nothing. */
#pragma once

#include "line.h"
#include "remainders.h"

typedef struct {
    const hs_rules *rules; /* valid, with any walls */
    int64_t top;           /* the highest position to search: below HS_LINE_SIZE, and at most max */
    int64_t n;
    int64_t from, to;          /* the positions that must be right, none above `top` */
    hs_remainders *remainders; /* scratch for the proof */
} hs_low_part;

/* Leaves a full search from n in `search`. Returns false if the proof fails or the meter runs
 * out. */
bool hs_full_search_and_prove(hs_full *search, const hs_low_part *part, hs_meter *meter);
