#include "quote.h"

#include <stdio.h>

/* The length of the UTF-8 character that starts the text, or 0 if none does. */
static size_t decode(span text, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = (unsigned char)text.at[0];
    if (*code < 0x80)
        return 1;
    size_t length = 2 + (size_t)(*code >= 0xe0) + (size_t)(*code >= 0xf0);
    if (*code < 0xc0 || *code >= 0xf8 || length > text.length)
        return 0;
    *code &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        unsigned char next = (unsigned char)text.at[i];
        if ((next & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (next & 0x3fU);
    }
    bool surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return *code < least[length] || *code > 0x10ffff || surrogate ? 0 : length;
}

size_t character_length(span text)
{
    uint32_t code = 0;
    return decode(text, &code);
}

/* Controls, and the marks that have no width or that reorder the text around them. */
static bool is_invisible(uint32_t code)
{
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x200b && code <= 0x200f) ||
           (code >= 0x2028 && code <= 0x202e) || (code >= 0x2060 && code <= 0x2069) ||
           code == 0xfeff;
}

enum {
    LONGEST_SHOWN = sizeof "\\xNN"
};

/* Takes a character or a stray byte, and writes what to show for it. Returns that length. */
static size_t take_shown(span *text, char shown[LONGEST_SHOWN])
{
    uint32_t code = 0;
    size_t length = decode(*text, &code);
    bool is_safe = length > 0 && !is_invisible(code);
    if (is_safe)
        memcpy(shown, text->at, length);
    else
        snprintf(shown, LONGEST_SHOWN, "\\x%02x", (unsigned char)text->at[0]);
    *text = span_skip(*text, is_safe ? length : 1);
    return is_safe ? length : LONGEST_SHOWN - 1;
}

excerpt excerpt_of(span text)
{
    excerpt shown = {{0}};
    size_t used = 0;
    while (text.length > 0 && used + sizeof "\\xNN..." <= sizeof shown.text)
        used += take_shown(&text, shown.text + used);
    if (text.length > 0)
        memset(shown.text + used, '.', 3);
    return shown;
}

void quote_for_terminal(buffer *out, span text)
{
    while (text.length > 0 && buffer_reserve(out, LONGEST_SHOWN))
        out->length += take_shown(&text, out->data + out->length);
}

bool is_text(span text)
{
    while (text.length > 0) {
        uint32_t code = 0;
        size_t length = decode(text, &code);
        if (length == 0 || (code < ' ' && span_space_length(text) == 0))
            return false;
        text = span_skip(text, length);
    }
    return true;
}

void quote_json(buffer *out, span text)
{
    buffer_puts(out, "\"");
    while (text.length > 0) {
        uint32_t code = 0;
        size_t length = decode(text, &code);
        if (length == 0) {
            buffer_puts(out, "\ufffd");
        } else if (code == '\n') {
            buffer_puts(out, "\\n");
        } else if (is_invisible(code)) {
            buffer_printf(out, "\\u%04x", (unsigned)code);
        } else {
            buffer_append(out, "\\", code == '"' || code == '\\' ? 1 : 0);
            buffer_append(out, text.at, length);
        }
        text = span_skip(text, length > 0 ? length : 1);
    }
    buffer_puts(out, "\"");
}

void quote_member(buffer *out, const char *prefix, const char *text)
{
    if (text) {
        buffer_puts(out, prefix);
        quote_json(out, span_of(text));
    }
}
