#include "code.h"

#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/buffer.h"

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

size_t code_hidden_length(span text, const char *comment)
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

/* Text in three quotes is mostly Python's way to write a long comment. */
static bool is_string(span hidden)
{
    const bool has_three_quotes = span_starts(hidden, "\"\"\"") || span_starts(hidden, "'''");
    return !has_three_quotes && strchr("\"'", hidden.at[0]) &&
           hidden.at[hidden.length - 1] == hidden.at[0];
}

static char *blank_out(span source, const char *comment, bool keeps_strings)
{
    char *code = strndup(source.at, source.length);
    if (!code)
        return NULL;
    for (span rest = span_of(code); rest.length > 0;) {
        size_t hidden = code_hidden_length(rest, comment);
        if (hidden > 0 && !(keeps_strings && is_string(span_first(rest, hidden))))
            memset(code + (rest.at - code), ' ', hidden);
        rest = span_skip(rest, hidden > 0 ? hidden : 1);
    }
    return code;
}

char *code_of(span source, const char *comment)
{
    return blank_out(source, comment, false);
}

char *code_with_strings(span source, const char *comment)
{
    return blank_out(source, comment, true);
}

/* The names in Java and C++ */

static bool is_in_name(char c)
{
    return isalnum((unsigned char)c) || (unsigned char)c >= 0x80 || strchr("_$.", c);
}

/* A name with its dots, or one other character. */
static span take_token(span *rest)
{
    *rest = span_skip_spaces(*rest);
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

enum {
    DEEPEST_SCOPE = 8
};

typedef struct {
    code_names names;
    const char *separator;
    span scopes[DEEPEST_SCOPE]; /* the name before each open brace, which may be empty */
    size_t depth;
    span declared; /* the name that the next brace will get */
    size_t solution_depth;
    bool is_public; /* the declaration that is being read */
} name_reader;

static void write_scope(const name_reader *self, char name[LONGEST_CLASS_NAME])
{
    name[0] = '\0';
    for (const span *scope = self->scopes; scope < self->scopes + self->depth; scope++)
        if (scope->length > 0)
            text_append(name, LONGEST_CLASS_NAME, "%s%.*s", name[0] ? self->separator : "",
                        (int)scope->length, scope->at);
}

/* Of several classes named Solution, the outermost wins. */
static void open_scope(name_reader *self)
{
    if (self->depth++ >= DEEPEST_SCOPE)
        return;
    self->scopes[self->depth - 1] = self->declared;
    if (is(self->declared, "Solution") && self->depth < self->solution_depth) {
        self->solution_depth = self->depth;
        write_scope(self, self->names.solution_class);
    }
}

/* Of several main methods, that of Main or of the public class wins, and otherwise the first. */
static void note_main(name_reader *self)
{
    span outer = self->scopes[0];
    bool is_usual =
        self->depth == 1 && (is(outer, "Main") || outer.at == self->names.public_class.at);
    if (self->depth <= DEEPEST_SCOPE && (self->names.main_class[0] == '\0' || is_usual))
        write_scope(self, self->names.main_class);
}

static bool declares_scope(span word)
{
    return is(word, "class") || is(word, "interface") || is(word, "enum") || is(word, "record") ||
           is(word, "struct") || is(word, "namespace");
}

static void note_token(name_reader *self, span before, span token)
{
    if (is(token, "{")) {
        open_scope(self);
    } else if (is(token, "}") && self->depth > 0) {
        self->depth--;
    } else if (declares_scope(before)) {
        self->declared = token;
        if (self->depth == 0 && self->is_public)
            self->names.public_class = token;
    } else if (is(before, "void") && is(token, "main")) {
        note_main(self);
    }
    if (is(token, "{") || is(token, "}") || is(token, ";")) {
        self->declared = span_of("");
        self->is_public = false;
    }
    self->is_public |= is(token, "public");
}

code_names code_names_of(const char *code, const char *separator)
{
    name_reader self = {.separator = separator, .solution_depth = SIZE_MAX};
    span rest = span_of(code);
    span after_package = rest;
    if (is(take_token(&after_package), "package")) {
        self.names.package = take_token(&after_package);
        take_token(&after_package); /* the semicolon */
        rest = after_package;
    }
    self.names.imports_at = (size_t)(rest.at - code);
    span before = span_of("");
    for (span token = take_token(&rest); token.length > 0; token = take_token(&rest)) {
        note_token(&self, before, token);
        before = token;
    }
    return self.names;
}
