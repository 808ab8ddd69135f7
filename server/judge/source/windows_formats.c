#include "windows_formats.h"

#include "base/pattern.h"
#include "code.h"

/* The size is the second group. "%%" is matched too, so that what follows it is left alone. */
#define FORMAT "%%|%([-+ #0-9.*]*)(I64|I32|I)[diouxXn]"

/* A portable source makes the type itself where it is not on Windows. */
#define OWN_TYPE "(long|_t|define)\\s+__int64\\b"

static const char *standard_size(span size)
{
    if (size.length == 1)
        return "z";
    return span_starts(size, "I64") ? "ll" : "";
}

/* Code such as `x%Id` is no format, so only what is between quotes is looked at. */
static void translate_string(span text, buffer *out)
{
    for (span found = pattern_find(FORMAT, 0, text); found.length > 0;
         found = pattern_find(FORMAT, 0, text)) {
        const span size = pattern_find(FORMAT, 2, found);
        const char *until = size.length > 0 ? size.at : found.at + found.length;
        buffer_append(out, text.at, (size_t)(until - text.at));
        if (size.length > 0)
            buffer_puts(out, standard_size(size));
        text = span_skip(text, (size_t)(until - text.at) + size.length);
    }
    buffer_append(out, text.at, text.length);
}

void windows_formats_translate(span source, buffer *out)
{
    if (pattern_matches("\\b__int64\\b", source) && !pattern_matches(OWN_TYPE, source))
        buffer_puts(out, "#define __int64 long long\n#line 1\n");
    while (source.length > 0) {
        const span piece = span_first(source, MAX(code_hidden_length(source, "//"), 1));
        if (piece.at[0] == '"' && span_has(piece, 'I'))
            translate_string(piece, out);
        else
            buffer_append(out, piece.at, piece.length);
        source = span_skip(source, piece.length);
    }
}
