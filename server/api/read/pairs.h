/* The pairs of a batch, as its two readers hand them over. */
#pragma once

#include "body.h"
#include "value.h"

#define NO_OPTIONS_FOR_ONE_PAIR "options are for the whole batch, and go in the query"

typedef struct {
    value n, k, id;
} pair_values;

typedef struct {
    /* Takes each pair in turn. A failure stops the reading, which then adds the pair's place. */
    bool (*take)(void *context, const pair_values *given);
    void *context;
    bool wants_ids; /* otherwise they are passed over, like any other label */
    account *account;
    error_info *error;
} pair_sink;

/* Hands each pair of a JSON array, or of JSON Lines, to the sink. */
bool pairs_read_json(const pair_sink *sink, span text);

/* Hands each pair of a text or CSV body to the sink. It has one pair a line. */
bool pairs_read_text(const pair_sink *sink, const body *opened);
