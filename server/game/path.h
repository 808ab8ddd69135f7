/* Prints the positions of a path. Each comes after a comma in JSON, or after a space in text. */
#pragma once

#include "base/quote.h"
#include "hideseek.h"

enum {
    LONGEST_POSITION = 1 + LONGEST_NUMBER
};

/* Writes one position with its separator, and returns the length. */
static inline size_t position_write(char out[LONGEST_POSITION], int64_t position, bool as_text)
{
    out[0] = as_text ? ' ' : ',';
    return 1 + number_write(out + 1, position, as_text);
}

/* Appends each position that a run lands on, when it starts at `from`. */
void path_write_run(buffer *out, const hs_rules *rules, int64_t from, const hs_run *run,
                    bool as_text);
