/* A view of bytes that someone else owns. They may hold NULs and need not end in one. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *at;
    size_t length;
} span;

/* NULL is the empty span. */
static inline span span_of(const char *text)
{
    return text ? (span){text, strlen(text)} : (span){"", 0};
}

static inline span span_skip(span text, size_t count)
{
    return count == 0 ? text : (span){text.at + count, text.length - count};
}

static inline span span_first(span text, size_t most)
{
    return (span){text.at, text.length < most ? text.length : most};
}

static inline bool span_starts(span text, const char *prefix)
{
    size_t length = strlen(prefix);
    return text.length >= length && memcmp(text.at, prefix, length) == 0;
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool continues_character(char c)
{
    return (c & 0xc0) == 0x80;
}

/* Compares with a lower-case word, in any letter case. */
static inline bool span_is(span text, const char *word)
{
    return text.length == strlen(word) && strncasecmp(text.at, word, text.length) == 0;
}

bool span_has(span text, char wanted);

/* Like span_first, but it cuts between UTF-8 characters. */
span span_first_characters(span text, size_t most_bytes);

/* White space is ASCII's and Unicode's: text pasted from a web page brings no-break spaces. */
size_t span_space_length(span text);
span span_trim(span text);
span span_without_bom(span text);

/* Each takes a piece off the front of `rest`. */
span span_take_until(span *rest, char separator); /* drops the separator */
span span_take_word(span *rest);                  /* empty when only white space is left */
span span_take_line(span *rest);                  /* ends at LF, CR LF or CR */

typedef struct {
    size_t line, column; /* from 1 */
} text_place;

text_place span_place_of(span all, const char *place);
