#pragma once

#include <stdbool.h>

#include "step.h"

/* Says whether any free move lowers a position. The rules must be valid. */
bool hs_free_moves_descend(const hs_rules *rules);

/* Returns the part of the line that a way from n to k can use. That is less than the whole when no
 * move goes down, or none goes up. The rules must be valid. */
hs_walls hs_usable_walls(const hs_rules *rules, int64_t n, int64_t k);

/* Says whether some move multiplies ('*') or divides ('/') by 2 or more. */
bool hs_rules_scale_by(const hs_rules *rules, char op);

static inline bool hs_rules_multiply_and_divide(const hs_rules *rules)
{
    return hs_rules_scale_by(rules, '*') && hs_rules_scale_by(rules, '/');
}

/* Says whether all moves have one cost, which is above 0. */
bool hs_costs_are_even(const hs_rules *rules);

/* Returns the length of the longest stride that goes up (`sign` is 1) or down (-1), or 0. */
int64_t hs_longest_stride(const hs_rules *rules, int64_t sign);

/* Says whether valid rules are wide: every '+' or '-' move is +1 or -1 with a cost above 0, and the
 * other moves either all multiply or all divide, by 2 or more. */
bool hs_rules_are_wide(const hs_rules *rules);

/* Says whether the moves are -1, +1 and *2 in that order, at one second each or with a free *2. */
bool hs_moves_are_classic(const hs_rules *rules);
