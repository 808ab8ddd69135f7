#include "nameless_file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* WSL 1 has no memfd_create, and a read-only container no /tmp. */
static int create(void)
{
    int file = memfd_create("hideseek", MFD_CLOEXEC);
    if (file >= 0)
        return file;
    char path[] = "/tmp/hideseek-XXXXXX";
    file = mkostemp(path, O_CLOEXEC);
    if (file >= 0)
        unlink(path);
    return file;
}

int nameless_file_holding(span bytes)
{
    int file = create();
    if (file < 0)
        return -1;
    if (pwrite(file, bytes.at, bytes.length, 0) != (ssize_t)bytes.length) {
        close(file);
        return -1;
    }
    const struct timespec never_read[] = {{0, 0}, {0, UTIME_OMIT}};
    futimens(file, never_read);
    return file;
}

static bool has_access_time(int file)
{
    struct stat status;
    return fstat(file, &status) != 0 || status.st_atime != 0;
}

/* Our own read shows whether this file system keeps access times at all. */
bool nameless_file_is_unread(int file)
{
    if (has_access_time(file))
        return false;
    char first = 0;
    return pread(file, &first, 1, 0) == 1 && has_access_time(file);
}
