#include "legacy_bytes.h"

#include "base/quote.h"

/* In Shift JIS, GBK and Big5, a character's second byte can be a backslash. At the end of a comment
 * that would swallow the next line. Before a quote or a backslash, it may be a real escape. */
static void mask_second_bytes(span text, char *masked)
{
    for (size_t i = 1; i + 1 < text.length; i++)
        if (text.at[i] == '\\' && (text.at[i - 1] & 0x80) && !strchr("\"'\\", text.at[i + 1]))
            masked[i] = '?';
}

bool legacy_bytes_mask(span text, buffer *out)
{
    buffer_append(out, text.at, text.length);
    if (out->failed)
        return false;
    char *masked = out->data + out->length - text.length;
    bool has_any = false;
    for (size_t i = 0; i < text.length;) {
        const size_t length = character_length(span_skip(text, i));
        if (length == 0)
            masked[i] = '?';
        has_any |= length == 0;
        i += MAX(length, 1);
    }
    if (has_any)
        mask_second_bytes(text, masked);
    return has_any;
}

size_t legacy_bytes_line_in_code(span text, const char *code)
{
    for (size_t i = 0; i < text.length; i++)
        if (code[i] == '?' && (text.at[i] & 0x80))
            return span_place_of(text, text.at + i).line;
    return 0;
}
