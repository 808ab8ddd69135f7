#include "truncated_text.h"

void truncated_add(truncated_text *self, span more)
{
    size_t held = truncated_is_whole(self) ? self->length : sizeof self->bytes;
    span fitting = span_first(more, sizeof self->bytes - held);
    memcpy(self->bytes + held, fitting.at, fitting.length);
    self->length += more.length;

    size_t pushed = span_first(span_skip(more, fitting.length), KEPT_END).length;
    char *end = self->bytes + sizeof self->bytes - KEPT_END;
    memmove(end, end + pushed, KEPT_END - pushed);
    memcpy(end + KEPT_END - pushed, more.at + more.length - pushed, pushed);
}

span truncated_start(const truncated_text *self)
{
    if (self->length <= KEPT_START)
        return (span){self->bytes, self->length};
    return span_first_characters((span){self->bytes, KEPT_START + 1}, KEPT_START);
}

void truncated_write(const truncated_text *self, buffer *out)
{
    if (truncated_is_whole(self)) {
        buffer_append(out, self->bytes, self->length);
        return;
    }
    span start = truncated_start(self);
    span end = {self->bytes + sizeof self->bytes - KEPT_END, KEPT_END};
    while (end.length > KEPT_END - 3 && continues_character(end.at[0]))
        end = span_skip(end, 1);
    buffer_append(out, start.at, start.length);
    buffer_puts(out, "\n...\n");
    buffer_append(out, end.at, end.length);
}
