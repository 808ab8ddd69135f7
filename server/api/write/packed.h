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

/* Says whether nothing is left of a way. */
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

/* Returns the positions of a run as a walk. For a move that is not a stride they are not evenly
 * spaced, so the walk has only the first. */
walk run_walk(const hs_move *move, int64_t from, int64_t count, bool as_text);

/* Packs a way into the store, and returns `start` with the place of its bytes. All ways in a
 * store must have the same rules. */
packed_way packed_add(buffer *store, const hs_rules *rules, const hs_way *way, packed_way start);

/* Takes the next evenly spaced positions off a way, which must not be fully read. */
walk packed_take_walk(const buffer *store, packed_way *way, bool as_text);

/* Takes the next run off a way, and writes it as JSON. Returns the length, or 0 if the run does
 * not fit and was left. */
size_t packed_take_text(const buffer *store, packed_way *way, char *out, size_t room);
