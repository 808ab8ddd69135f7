/* Whole numbers to and from decimal text. */
#pragma once

#include <stdint.h>

#include "buffer.h"

/* Past this a double rounds, so JSON carries the integer as a string. */
#define MAX_EXACT_NUMBER INT64_C(9007199254740991)

enum {
    MOST_DIGITS = 19
};

/* Writes a number from 0, without a NUL, and returns its length. */
size_t digits_write(char *out, int64_t number);
void digits_write_four(char *out, size_t number); /* below 10000, with leading zeros */
void digits_append(buffer *out, const char *prefix, int64_t number);

/* The digits that the text starts with, which may be none. */
span digits_at_start(span text);

/* Reads plain digits and nothing else. A number too large to hold becomes INT64_MAX. */
bool digits_read(span text, int64_t *number);

/* The same, after an optional minus. */
bool digits_read_signed(span text, int64_t *number);

/* Reads digits with an optional decimal point, and nothing else. */
bool digits_read_decimal(const char *text, double *number);
