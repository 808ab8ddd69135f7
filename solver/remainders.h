/* The remainders that a way from n can ever have, on a line of any length. */
#pragma once

#include "full/lineset.h"
#include "search.h"

/* Starts as zeroed memory. */
typedef struct {
    int64_t modulus;
    uint64_t seen[HS_SET_SIZE / 64];
    hs_lineset waiting;
} hs_remainders;

/* Finds them for valid rules. Returns false if the meter ran out. O(modulus * moves). */
bool hs_remainders_find(hs_remainders *self, const hs_rules *rules, int64_t n, hs_meter *meter);

/* If this is false, no way leads from n to x. */
static inline bool hs_remainders_allow(const hs_remainders *self, int64_t x)
{
    const int64_t remainder = x % self->modulus;
    return self->seen[remainder / 64] >> (remainder % 64) & 1;
}
