#include "nameless_file.h"

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

int nameless_file_holding(span bytes)
{
    int file = memfd_create("hideseek", MFD_CLOEXEC);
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

bool nameless_file_is_read(int file)
{
    return lseek(file, 0, SEEK_CUR) > 0 || has_access_time(file);
}

/* Our own read shows whether this file system keeps access times at all. */
bool nameless_file_is_unread(int file)
{
    if (has_access_time(file))
        return false;
    char first = 0;
    return pread(file, &first, 1, 0) == 1 && has_access_time(file);
}
