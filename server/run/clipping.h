/* The start and the end of a text that may be very long. */
#pragma once

#include "base/buffer.h"

enum {
    CLIPPED_START = 4000,
    CLIPPED_END = 2000
};

typedef struct {
    size_t length;                               /* of the whole */
    char bytes[CLIPPED_START + 1 + CLIPPED_END]; /* the byte between shows where a character ends */
} clipping;

void clipping_add(clipping *self, span more);
span clipping_start(const clipping *self);

static inline bool clipping_is_whole(const clipping *self)
{
    return self->length <= sizeof self->bytes;
}

/* Appends both ends, with a line of "..." where something is left out. */
void clipping_write(const clipping *self, buffer *out);
