/* A hash table that finds an item of an array by its position, which is the item's first member.
 *
 * A slot holds 1 + the item's number, and beside it some bits of the hash, so that a probe seldom
 * has to read an item that it does not want. The table grows with the search, so a small search
 * clears and touches little. Probes past the first are counted, since they are work too.
 */
#pragma once

#include <string.h>

#include "search.h"

#define HS_NO_ITEM UINT32_MAX

enum {
    HS_ITEM_BITS = 21,
    HS_FEWEST_SLOT_BITS = 7
};

typedef struct {
    uint32_t *slots;
    const void *items;
    size_t item_size;
    unsigned bits, most_bits;
} hs_index;

/* Where a position is in the table, or where it would go. */
typedef struct {
    uint32_t *slot;
    uint32_t tag;
    uint32_t item; /* or HS_NO_ITEM */
} hs_place;

/* Rounds up to a size that a table can have. */
static inline size_t hs_index_slots_for(size_t least)
{
    size_t count = (size_t)1 << HS_FEWEST_SLOT_BITS;
    while (count < least)
        count *= 2;
    return count;
}

static inline void hs_index_resize(hs_index *index, unsigned bits)
{
    index->bits = bits < index->most_bits ? bits : index->most_bits;
    memset(index->slots, 0, sizeof *index->slots << index->bits);
}

/* Empties the table. It may grow to `most_slots`, which must exceed the number of items. */
static inline void hs_index_clear(hs_index *index, size_t most_slots)
{
    index->most_bits = (unsigned)__builtin_ctzll(most_slots);
    hs_index_resize(index, HS_FEWEST_SLOT_BITS);
}

static inline int64_t hs_index_position(const hs_index *index, size_t item)
{
    int64_t x = 0;
    memcpy(&x, (const char *)index->items + item * index->item_size, sizeof x);
    return x;
}

/* One multiplication would keep sums in step, and then chosen addends could crowd a few slots. */
static inline uint64_t hs_index_hash(int64_t x)
{
    const uint64_t spread = (uint64_t)x * UINT64_C(0x9e3779b97f4a7c15);
    return (spread ^ (spread >> 32)) * UINT64_C(0xd6e8feb86659fd93);
}

HS_INLINE hs_place hs_index_find(const hs_index *index, int64_t x, int64_t *probes)
{
    const uint64_t hash = hs_index_hash(x);
    const uint32_t tag = (uint32_t)hash >> HS_ITEM_BITS << HS_ITEM_BITS;
    const size_t last = ((size_t)1 << index->bits) - 1;
    for (size_t i = hash >> (64 - index->bits);; i = (i + 1) & last, ++*probes) {
        const uint32_t slot = index->slots[i];
        const uint32_t item = (slot ^ tag) - 1;
        if (slot == 0)
            return (hs_place){&index->slots[i], tag, HS_NO_ITEM};
        if (item < 1U << HS_ITEM_BITS && hs_index_position(index, item) == x)
            return (hs_place){&index->slots[i], tag, item};
    }
}

/* Enters the array's last item at the place that was just found for it. */
static inline void hs_index_add(hs_index *index, hs_place place, size_t item, int64_t *probes)
{
    *place.slot = place.tag | (uint32_t)(item + 1);
    if (8 * item != (size_t)1 << index->bits || index->bits == index->most_bits)
        return;
    hs_index_resize(index, index->bits + 3);
    for (size_t i = 0; i <= item; i++) {
        place = hs_index_find(index, hs_index_position(index, i), probes);
        *place.slot = place.tag | (uint32_t)(i + 1);
    }
}
