/* A set of positions that gives up its lowest in constant time: one bit a position, one bit above
 * for each word that has any, and the same again above those. Zeroed memory is the empty set. */
#pragma once

#include "hideseek.h"

enum {
    HS_SET_SIZE = 1 << 20,
    HS_SET_ROOTS = HS_SET_SIZE >> 18
};

typedef struct {
    uint64_t roots[HS_SET_ROOTS];
    uint64_t twigs[HS_SET_SIZE >> 12];
    uint64_t leaves[HS_SET_SIZE >> 6];
} hs_lineset;

static inline void hs_lineset_add(hs_lineset *set, uint32_t x)
{
    set->leaves[x >> 6] |= UINT64_C(1) << (x % 64);
    set->twigs[x >> 12] |= UINT64_C(1) << ((x >> 6) % 64);
    set->roots[x >> 18] |= UINT64_C(1) << ((x >> 12) % 64);
}

/* The set must not be empty. */
static inline uint32_t hs_lineset_take(hs_lineset *set)
{
    uint32_t root = 0;
    while (set->roots[root] == 0)
        root++;
    uint32_t twig = root * 64 + (uint32_t)__builtin_ctzll(set->roots[root]);
    uint32_t leaf = twig * 64 + (uint32_t)__builtin_ctzll(set->twigs[twig]);
    uint32_t x = leaf * 64 + (uint32_t)__builtin_ctzll(set->leaves[leaf]);
    set->leaves[leaf] &= set->leaves[leaf] - 1;
    set->twigs[twig] &= set->twigs[twig] - (set->leaves[leaf] == 0);
    set->roots[root] &= set->roots[root] - (set->twigs[twig] == 0);
    return x;
}
