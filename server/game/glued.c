#include "glued.h"

#include "base/digits.h"

enum {
    CONVINCING = 3 /* positions in a row; two may be chance, unless they end at k */
};

bool glued_take(span *word, int64_t number)
{
    char digits[MOST_DIGITS + 1] = "";
    if (number < 0)
        return false;
    size_t length = digits_write(digits, number);
    if (!span_starts(*word, digits))
        return false;
    *word = span_skip(*word, length);
    return true;
}

/* `found` positions, the last of them `at`, have been taken off the word. */
// NOLINTNEXTLINE(misc-no-recursion): at most CONVINCING deep
static bool goes_on(span rest, int64_t at, int found, const question *asked)
{
    if (found == CONVINCING || (found > 1 && rest.length == 0 && at == asked->k))
        return true;
    for (size_t i = 0; i < asked->rules.count; i++) {
        int64_t next = hs_move_apply(&asked->rules.moves[i], at);
        span after = rest;
        if (glued_take(&after, next) && goes_on(after, next, found + 1, asked))
            return true;
    }
    return false;
}

bool glued_from_start(span word, const question *asked)
{
    return glued_take(&word, asked->n) && goes_on(word, asked->n, 1, asked);
}

bool glued_after(span word, int64_t before, const question *asked)
{
    return goes_on(word, before, 0, asked);
}
