/* The C library keeps these files in /tmp, whatever TMPDIR says. These versions keep them in the
 * run's own folder. This file is built as C or as C++, beside a source that names one of them. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((weak)) FILE *tmpfile(void)
{
    char name[] = "tmpXXXXXX";
    const int file = mkstemp(name);
    if (file < 0)
        return NULL;
    unlink(name);
    return fdopen(file, "w+");
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the library's are reserved
__attribute__((weak)) char *tmpnam(char name[L_tmpnam])
{
    static char own[L_tmpnam];
    static unsigned count;
    char *made = name ? name : own;
    snprintf(made, L_tmpnam, "tmp%u", count++);
    return made;
}
