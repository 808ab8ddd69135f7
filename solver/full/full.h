/* The full search: forwards from n, over every position that it reaches. */
#pragma once

#include "line.h"

/* Searches from n until k is final, or everywhere if k is HS_NONE. The rules must be valid, except
 * that `max` may be HS_MAX_LINE + 1. */
void hs_full_search(hs_full *search, const hs_rules *rules, int64_t n, int64_t k);

/* Returns what the last search found for the position x. */
hs_cell hs_full_cell(const hs_full *search, int64_t x);

extern const hs_search_kind hs_full_kind; /* in onward.c */
