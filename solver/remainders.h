/* The remainders that a way from some starts can ever have, on a line of any length. */
#pragma once

#include "full/lineset.h"
#include "search.h"

/* Starts as zeroed memory. */
typedef struct {
    int64_t modulus;
    uint64_t seen[HS_SET_SIZE / 64];
    hs_lineset waiting;
    size_t waiting_count;
} hs_remainders;

/* Finding them takes these three steps, with the same valid rules. The last must follow any start
 * that was added. It returns false if the meter ran out, and is O(modulus * moves). */
void hs_remainders_begin(hs_remainders *self, const hs_rules *rules);
void hs_remainders_add(hs_remainders *self, int64_t start);
bool hs_remainders_spread(hs_remainders *self, const hs_rules *rules, hs_meter *meter);

/* If this is false, no way leads from a start to x. */
static inline bool hs_remainders_allow(const hs_remainders *self, int64_t x)
{
    const int64_t remainder = x % self->modulus;
    return self->seen[remainder / 64] >> (remainder % 64) & 1;
}
