/* The full search when costs differ, one level at a time. A level is all positions with one time.
 *
 * Moves of one cost form a tier, and each tier reads the one queue with a head of its own:
 *
 *     queue, as times    0  2  4  5  6
 *                           ▲        ▲
 *                           │        the tier of cost 2 would next reach time 8
 *                           the tier of cost 5 would next reach time 7, so that level is next
 *
 * The next level is always the earliest that some head can reach, which is cost order with no heap.
 */
#pragma once

#include "line.h"

/* Carries on from a search that holds only its starts. */
void hs_full_search_by_cost(hs_full *search);
