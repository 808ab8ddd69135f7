/* Recognises positions that were printed with no spaces between them, as in "54816". */
#pragma once

#include "base/span.h"
#include "question.h"

/* Whether the word is the start of a path, or goes on from the position before it. */
bool glued_from_start(span word, const question *asked);
bool glued_after(span word, int64_t before, const question *asked);

/* Takes the digits of a number from 0 off the word's start, if they are there. */
bool glued_take(span *word, int64_t number);
