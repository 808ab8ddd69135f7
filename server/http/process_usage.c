#include "process_usage.h"

#include <dirent.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

static double resident_bytes(void)
{
    FILE *file = fopen("/proc/self/statm", "re");
    if (!file)
        return NAN;
    char pages[24];
    bool is_read = fscanf(file, "%*s %23s", pages) == 1;
    fclose(file);
    return is_read ? strtod(pages, NULL) * (double)sysconf(_SC_PAGESIZE) : NAN;
}

static double open_files(void)
{
    DIR *folder = opendir("/proc/self/fd");
    if (!folder)
        return NAN;
    int count = 0;
    while (readdir(folder))
        count++;
    closedir(folder);
    return count - 3; /* ".", "..", and the folder's own */
}

process_usage process_usage_now(void)
{
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    return (process_usage){(double)clock() / CLOCKS_PER_SEC, resident_bytes(), open_files(),
                           (double)files.rlim_cur};
}
