#include "file.h"

#include <errno.h>
#include <stdio.h>

bool file_read(const char *path, size_t most_megabytes, buffer *text)
{
    const bool is_standard = strcmp(path, "-") == 0;
    FILE *file = is_standard ? stdin : fopen(path, "re");
    if (!file)
        return false;
    const size_t most = most_megabytes * 1024 * 1024;
    while (!feof(file) && !ferror(file) && text->length <= most && buffer_reserve(text, BUFSIZ))
        text->length += fread(text->data + text->length, 1, BUFSIZ, file);
    const bool is_whole = feof(file) && text->length <= most;
    const int cause = text->length > most ? EFBIG : errno;
    if (!is_standard)
        fclose(file);
    errno = cause;
    return is_whole;
}

bool file_create(const char *path, span bytes)
{
    FILE *file = fopen(path, "wxe");
    if (!file)
        return false;
    bool is_whole = fwrite(bytes.at, 1, bytes.length, file) == bytes.length;
    return fclose(file) == 0 && is_whole;
}

bool path_is_within(const char *path, const char *folder)
{
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '\0' || path[length] == '/');
}
