/* Likely causes of a failure. Each is given only where the run or the source shows it. */
#pragma once

#include "judge/dispatcher.h"
#include "judge/source/source.h"

/* Appends a line for each hint that applies. `file` is NULL for a command. */
void hints_write(buffer *out, const source *file, const outcome *failure);
