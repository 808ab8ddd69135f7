#pragma once

#include <stdio.h>

#include "span.h"

/* Writes a file that is not there yet. Sets errno on failure. */
static inline bool file_create(const char *path, span bytes)
{
    FILE *file = fopen(path, "wxe");
    if (!file)
        return false;
    bool is_whole = fwrite(bytes.at, 1, bytes.length, file) == bytes.length;
    return fclose(file) == 0 && is_whole;
}
