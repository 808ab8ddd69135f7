/* POSIX extended regular expressions, on code and on messages. `.`, `^` and `$` keep to one line.
 */
#pragma once

#include "base/span.h"

/* Says whether the text has a match. A NULL pattern has none. */
bool pattern_matches(const char *pattern, span text);

/* Returns one group of the first match, where group 0 is all of it. It is empty if there is none.
 */
span pattern_find(const char *pattern, size_t group, span text);
