#include "runnable.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/span.h"

/* The kernel takes the CR of a Windows line end as a part of the interpreter's name. */
static bool is_runnable_file(const char *path)
{
    FILE *file = access(path, X_OK) == 0 ? fopen(path, "re") : NULL;
    if (!file)
        return false;
    char line[256] = "";
    bool has_line = fgets(line, sizeof line, file) != NULL;
    fclose(file);
    if (has_line && span_starts(span_of(line), "\177ELF"))
        return true;
    if (!has_line || !span_starts(span_of(line), "#!") || strchr(line, '\r'))
        return false;
    const char *interpreter = strtok(line + strlen("#!"), " \t\n");
    return interpreter && access(interpreter, X_OK) == 0;
}

bool is_runnable(const char *word)
{
    if (strchr(word, '/'))
        return is_runnable_file(word);
    for (span rest = span_of(getenv("PATH")); rest.length > 0;) {
        span folder = span_take_until(&rest, ':');
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s%s%s", (int)folder.length, folder.at,
                 folder.length > 0 ? "/" : "", word);
        if (is_runnable_file(path))
            return true;
    }
    return false;
}
