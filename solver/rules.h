#pragma once

#include <stdbool.h>

#include "hideseek.h"

/* The classic moves with no upper wall. */
extern const hs_rules hs_open_classic_rules;

/* Says whether any free move lowers a position. The rules must be valid. */
bool hs_free_moves_descend(const hs_rules *rules);

/* Says whether the moves are -1, +1 and *2 in that order, at one second each or with a free *2. */
bool hs_moves_are_classic(const hs_rules *rules);
