#include "process_metrics.h"

#include <dirent.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

static void write_metric(buffer *out, const char *name, const char *type, const char *help,
                         double value)
{
    buffer_printf(out, "# HELP process_%s %s\n", name, help);
    buffer_printf(out, "# TYPE process_%s %s\n", name, type);
    buffer_printf(out, "process_%s %.15g\n", name, value);
}

static void write_resident_memory(buffer *out)
{
    FILE *file = fopen("/proc/self/statm", "re");
    if (!file)
        return;
    char pages[24];
    if (fscanf(file, "%*s %23s", pages) == 1)
        write_metric(out, "resident_memory_bytes", "gauge", "Resident memory.",
                     strtod(pages, NULL) * (double)sysconf(_SC_PAGESIZE));
    fclose(file);
}

static void write_open_files(buffer *out)
{
    DIR *folder = opendir("/proc/self/fd");
    if (!folder)
        return;
    int count = -1; /* the folder's own is among them */
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        count += is_digit(entry->d_name[0]);
    closedir(folder);
    write_metric(out, "open_fds", "gauge", "Open file descriptors.", count);
}

void process_metrics_write(buffer *out, time_t started)
{
    struct timespec used = {0};
    struct rlimit files = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    getrlimit(RLIMIT_NOFILE, &files);
    write_metric(out, "cpu_seconds_total", "counter", "User and system CPU time.",
                 (double)used.tv_sec + (double)used.tv_nsec / 1e9);
    write_resident_memory(out);
    write_open_files(out);
    write_metric(out, "max_fds", "gauge", "The limit on open file descriptors.",
                 (double)files.rlim_cur);
    write_metric(out, "start_time_seconds", "gauge", "When it started, since the Unix epoch.",
                 (double)started);
}
