/* The full search: forwards from n, over every position that it reaches. */
#pragma once

#include "line.h"

enum {
    /* What a move tried at a position costs, in units of work. */
    HS_EVEN_WORK = 1,
    HS_UNEVEN_WORK = 8,
    HS_CLEARED_PER_UNIT = 128, /* positions of the map */
};

/* Searches from n until k is final, or everywhere if k is HS_NONE. The rules must be valid, except
 * that `max` need only be below HS_LINE_SIZE. Returns false if the meter ran out first. */
bool hs_full_search(hs_full *search, const hs_rules *rules, int64_t n, int64_t k, hs_meter *meter);

/* The same in three steps, for a search from several different starts. It has times, but no ways
 * to pick. */
void hs_full_begin(hs_full *search, const hs_rules *rules);
void hs_full_add_start(hs_full *search, int64_t x);
bool hs_full_run(hs_full *search, int64_t k, hs_meter *meter);

/* Returns what the last search found for the position x. */
hs_cell hs_full_cell(const hs_full *search, int64_t x);

extern const hs_search_kind hs_full_kind; /* in ways.c */
