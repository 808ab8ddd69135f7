/* Recognises positions that were printed with no spaces between them, as in "54816". */
#pragma once

#include "base/span.h"
#include "question.h"

/* Says whether a word is the first few positions of a path. */
bool glued_from_start(span word, const question *asked);

/* Says whether a word is a few positions that could follow the position `before`. */
bool glued_after(span word, int64_t before, const question *asked);

/* Takes a number's digits off the start of a word. Returns false if they are not there. */
bool glued_take(span *word, int64_t number);
