/* The search for a target that moves. Its argument is in chase.c. */
#pragma once

#include "hideseek.h"

/* A state is twice a position, plus the parity of the time at which it is reached. */
typedef struct {
    uint32_t queue[2 * (HS_MAX_CHASE + 1)];
    uint8_t reached[2 * (HS_MAX_CHASE + 1)];
    size_t queued;
} hs_chase;

/* Finds the first meeting, for 0 <= n, k <= last <= HS_MAX_CHASE. It stops with none once it has
 * queued over `most_queued` states. */
hs_meeting hs_chase_search(hs_chase *search, int64_t n, int64_t k, int64_t last,
                           int64_t most_queued);
