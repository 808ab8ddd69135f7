/* Ways packed into about a byte a run, and turned back into text as it is read.
 *
 * Walls can force two moves to alternate, which makes a way of a million runs: 40 MB as text.
 */
#pragma once

#include "hideseek.h"
#include "walk.h"

enum {
    LONGEST_RUN = sizeof ",{'move':'','count':,'to':}" + HS_MOVE_NAME_SIZE + 2UL * LONGEST_NUMBER
};

/* What is left to read of one way. Its bytes are in a store that many ways share. */
typedef struct {
    size_t next, end;
    int64_t position;
    int64_t count; /* what is left of a run that has been started, of `move` */
    uint8_t move;
    bool as_runs; /* otherwise as positions */
} packed_way;

static inline bool packed_is_read(const packed_way *way)
{
    return way->next == way->end && way->count == 0;
}

/* Writes one run as JSON, after a comma, and returns the length. */
size_t run_write(char out[LONGEST_RUN], const char *name, const hs_run *run);

/* Says whether a move always goes the same distance. */
static inline bool move_is_stride(const hs_move *move)
{
    return move->op == '+' || move->op == '-' || move->operand == 1;
}

/* The positions of a run. Those of a multiplication or a division are not evenly spaced, so the
 * walk then has only the first. */
walk run_walk(const hs_move *move, int64_t from, int64_t count, bool as_text);

/* Returns `start` with the place of the way's bytes. All ways in a store have the same rules. */
packed_way packed_add(buffer *store, const hs_rules *rules, const hs_way *way, packed_way start);

/* Each takes the next run off a way that has one. The second does so only if its text fits. */
walk packed_take_walk(const buffer *store, packed_way *way, bool as_text);
size_t packed_take_text(const buffer *store, packed_way *way, char *out, size_t room);
