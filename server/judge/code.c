#include "code.h"

#include <ctype.h>
#include <regex.h>
#include <stdlib.h>

/* The length of `opening` and what follows, up to `closing`. */
static size_t length_through(span text, const char *opening, const char *closing)
{
    span rest = span_skip(text, strlen(opening));
    const char *end = memmem(rest.at, rest.length, closing, strlen(closing));
    return end ? (size_t)(end - text.at) + strlen(closing) : text.length;
}

/* A quote that is not closed, such as one in a regular expression, spoils only its own line. */
static size_t quoted_length(span text)
{
    span line = span_take_line(&text);
    for (size_t i = 1; i < line.length; i += line.at[i] == '\\' ? 2 : 1)
        if (line.at[i] == line.at[0])
            return i + 1;
    return line.length;
}

/* The length of the comment or the quoted text that starts here, or 0. */
static size_t hidden_length(span text, const char *comment)
{
    if (span_starts(text, comment))
        return span_take_line(&text).length;
    if (comment[0] == '/' && span_starts(text, "/*"))
        return length_through(text, "/*", "*/");
    if (span_starts(text, "\"\"\""))
        return length_through(text, "\"\"\"", "\"\"\"");
    if (span_starts(text, "'''"))
        return length_through(text, "'''", "'''");
    return text.at[0] == '"' || text.at[0] == '\'' ? quoted_length(text) : 0;
}

char *code_of(span source, const char *comment)
{
    char *code = strndup(source.at, source.length);
    if (!code)
        return NULL;
    for (span rest = span_of(code); rest.length > 0;) {
        size_t hidden = hidden_length(rest, comment);
        memset(code + (rest.at - code), ' ', hidden);
        rest = span_skip(rest, hidden > 0 ? hidden : 1);
    }
    return code;
}

bool code_has(const char *code, const char *pattern)
{
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) != 0)
        return false;
    bool found = regexec(&compiled, code, 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}

/* Java */

static bool is_in_name(char c)
{
    return isalnum((unsigned char)c) || (unsigned char)c >= 0x80 || strchr("_$.", c);
}

/* A name with its dots, or one other character. */
static span take_token(span *rest)
{
    while (span_space_length(*rest) > 0)
        *rest = span_skip(*rest, span_space_length(*rest));
    size_t length = 0;
    while (length < rest->length && is_in_name(rest->at[length]))
        length++;
    span token = span_first(*rest, length > 0 ? length : 1);
    *rest = span_skip(*rest, token.length);
    return token;
}

static bool is(span token, const char *word)
{
    return token.length == strlen(word) && span_starts(token, word);
}

typedef struct {
    java_names names;
    span classes[2]; /* the last that was opened at each depth */
    size_t depth;
    bool is_public; /* the declaration that is being read */
} java_reader;

static void note_class(java_reader *self, span name)
{
    if (self->depth < 2)
        self->classes[self->depth] = name;
    if (self->depth == 0 && self->is_public)
        self->names.public_class = name;
}

/* Of several, that of Main or of the public class wins, and otherwise the first. */
static void note_main(java_reader *self)
{
    span outer = self->classes[0];
    bool is_usual =
        self->depth == 1 && (is(outer, "Main") || outer.at == self->names.public_class.at);
    if (self->depth > 2 || (self->names.main_classes[0].length > 0 && !is_usual))
        return;
    self->names.main_classes[0] = outer;
    self->names.main_classes[1] = self->depth == 2 ? self->classes[1] : span_of("");
}

static void note_token(java_reader *self, span before, span token)
{
    if (is(token, "{"))
        self->depth++;
    else if (is(token, "}") && self->depth > 0)
        self->depth--;
    else if (is(before, "class") || is(before, "interface") || is(before, "enum") ||
             is(before, "record"))
        note_class(self, token);
    else if (is(before, "void") && is(token, "main"))
        note_main(self);
    self->is_public =
        is(token, "public") || (self->is_public && !is(token, "{") && !is(token, "}"));
}

java_names code_java_names(const char *code)
{
    java_reader self = {0};
    span rest = span_of(code);
    span before = take_token(&rest);
    if (is(before, "package")) {
        self.names.package = take_token(&rest);
        take_token(&rest); /* the semicolon */
        self.names.imports_at = (size_t)(rest.at - code);
    }
    self.is_public = is(before, "public");
    for (span token = take_token(&rest); token.length > 0; token = take_token(&rest)) {
        note_token(&self, before, token);
        before = token;
    }
    return self.names;
}
