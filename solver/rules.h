#pragma once

#include <stdbool.h>

#include "step.h"

/* The classic moves with no upper wall. */
extern const hs_rules hs_open_classic_rules;

/* Says whether any free move lowers a position. The rules must be valid. */
bool hs_free_moves_descend(const hs_rules *rules);

/* Returns the part of the line that a way from n to k can use. That is less than the whole when no
 * move goes down, or none goes up. The rules must be valid. */
hs_walls hs_usable_walls(const hs_rules *rules, int64_t n, int64_t k);

/* Says whether valid rules are wide. If not, `*culprit` is the index of a move to blame. */
bool hs_rules_are_wide(const hs_rules *rules, size_t *culprit);

/* Says whether the moves are -1, +1 and *2 in that order, at one second each or with a free *2. */
bool hs_moves_are_classic(const hs_rules *rules);
