/* Older or other forms of our languages, which some judges offer and we do not. */
#pragma once

#include "source.h"

/* Each looks at a source that failed, and at its errors, which are empty if it only answered
 * wrongly. */
bool dialect_is_python_2(const source *file, span errors);
bool dialect_is_v8(const source *file, span errors);
