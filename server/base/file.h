/* Whole files. The functions here set errno when they fail. */
#pragma once

#include "buffer.h"

/* Appends a file's bytes to `text`. The path "-" is standard input. A file that is over the limit
 * fails with EFBIG. */
bool file_read(const char *path, size_t most_megabytes, buffer *text);

/* Writes a file that is not there yet. */
bool file_create(const char *path, span bytes);

/* Says whether a whole path is this folder, or is under it. */
bool path_is_within(const char *path, const char *folder);
