#include "cpus.h"

#include <limits.h>
#include <sched.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

/* Reads the numbers that start a file. What is missing, "max" or -1 leaves a number below 1. */
static void read_numbers(const char *folder, const char *name, long long numbers[2])
{
    char path[PATH_MAX + 32];
    char text[64] = "";
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (file && !fgets(text, sizeof text, file))
        text[0] = '\0';
    if (file)
        fclose(file);
    char *end = NULL;
    numbers[0] = strtoll(text, &end, 10);
    numbers[1] = strtoll(end, NULL, 10);
}

static size_t quota_in(const char *folder, bool version_2)
{
    long long quota[2];
    long long period[2];
    read_numbers(folder, version_2 ? "cpu.max" : "cpu.cfs_quota_us", quota);
    read_numbers(folder, "cpu.cfs_period_us", period);
    long long span = version_2 ? quota[1] : period[0];
    return quota[0] > 0 && span > 0 ? (size_t)((quota[0] - 1) / span + 1) : SIZE_MAX;
}

/* A parent's quota binds too, and a container often sees its own group only as the root. */
static size_t quota_from(const char *root, const char *group, bool version_2)
{
    char folder[PATH_MAX];
    size_t top = strlen(root) + strlen(version_2 ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu");
    snprintf(folder, sizeof folder, "%s/sys/fs/cgroup%s%s", root, version_2 ? "" : "/cpu", group);
    size_t cpus = SIZE_MAX;
    while (strlen(folder) >= top) {
        size_t quota = quota_in(folder, version_2);
        cpus = MIN(cpus, quota);
        *strrchr(folder, '/') = '\0';
    }
    return cpus;
}

static bool lists_cpu(char *controllers)
{
    while (controllers)
        if (strcmp(strsep(&controllers, ","), "cpu") == 0)
            return true;
    return false;
}

size_t cpus_by_quota(const char *root)
{
    char line[PATH_MAX / 2];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *groups = fopen(line, "re");
    if (!groups)
        return SIZE_MAX;
    size_t cpus = SIZE_MAX;
    while (fgets(line, sizeof line, groups)) {
        char *rest = line; /* "4:cpu,cpuacct:/a/b", or "0::/a/b" in version 2 */
        strsep(&rest, ":");
        char *controllers = strsep(&rest, ":");
        const char *group = strsep(&rest, "\n");
        bool version_2 = group && controllers[0] == '\0';
        bool applies = group && (version_2 || lists_cpu(controllers));
        size_t quota = applies ? quota_from(root, group, version_2) : SIZE_MAX;
        cpus = MIN(cpus, quota);
    }
    fclose(groups);
    return cpus;
}

size_t cpus_allowed(void)
{
    cpu_set_t set;
    long count = sched_getaffinity(0, sizeof set, &set) == 0 ? CPU_COUNT(&set)
                                                             : sysconf(_SC_NPROCESSORS_ONLN);
    size_t quota = cpus_by_quota("");
    return MIN((size_t)MAX(count, 1), quota);
}
