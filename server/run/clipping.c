#include "clipping.h"

void clipping_add(clipping *self, span more)
{
    size_t held = clipping_is_whole(self) ? self->length : sizeof self->bytes;
    span fitting = span_first(more, sizeof self->bytes - held);
    memcpy(self->bytes + held, fitting.at, fitting.length);
    self->length += more.length;

    size_t pushed = span_first(span_skip(more, fitting.length), CLIPPED_END).length;
    char *end = self->bytes + sizeof self->bytes - CLIPPED_END;
    memmove(end, end + pushed, CLIPPED_END - pushed);
    memcpy(end + CLIPPED_END - pushed, more.at + more.length - pushed, pushed);
}

span clipping_start(const clipping *self)
{
    if (self->length <= CLIPPED_START)
        return (span){self->bytes, self->length};
    return span_first_characters((span){self->bytes, CLIPPED_START + 1}, CLIPPED_START);
}

void clipping_write(const clipping *self, buffer *out)
{
    if (clipping_is_whole(self)) {
        buffer_append(out, self->bytes, self->length);
        return;
    }
    span start = clipping_start(self);
    span end = {self->bytes + sizeof self->bytes - CLIPPED_END, CLIPPED_END};
    while (end.length > CLIPPED_END - 3 && continues_character(end.at[0]))
        end = span_skip(end, 1);
    buffer_append(out, start.at, start.length);
    buffer_puts(out, "\n...\n");
    buffer_append(out, end.at, end.length);
}
