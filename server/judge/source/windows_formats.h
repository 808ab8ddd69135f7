/* Windows has its own formats for a 64-bit integer, which glibc reads as something else. */
#pragma once

#include "base/buffer.h"

/* Appends a C or C++ source with %I64d, its relatives and __int64 in their standard forms. Every
 * line keeps its number. */
void windows_formats_translate(span source, buffer *out);
