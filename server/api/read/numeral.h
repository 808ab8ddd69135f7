/* A whole number as a program or a spreadsheet writes it: 5, 5.0, 1e5, 1e+05 or 1.00E+05. It is
 * read exactly, with no floating point. */
#pragma once

#include <stdint.h>

#include "base/span.h"

typedef enum {
    NUMERAL_WHOLE,
    NUMERAL_FRACTION,
    NUMERAL_MAY_BE_THOUSANDS, /* as in 1.000 */
    NUMERAL_MAY_BE_ROUNDED,   /* an exponent form from 10^11, where a spreadsheet drops digits */
    NUMERAL_NONE,
} numeral_kind;

/* Reads a number with no sign. A whole one that is too large to hold becomes INT64_MAX. In a text
 * that `is_url_encoded`, the exponent's + may have arrived as a space. */
numeral_kind numeral_read(span text, bool is_url_encoded, int64_t *number);
