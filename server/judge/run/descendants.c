#include "descendants.h"

#include <glob.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* The fields of a stat file, numbered as in proc(5). */
enum {
    STATE = 3,
    PARENT = 4,
    OWN_TIME = 14,      /* and the next field */
    CHILDREN_TIME = 16, /* and the next; of those that it has waited for */
    THREADS = 20,
    RESIDENT_PAGES = 24
};

typedef struct {
    long pid, parent, threads;
    char state;
    double own_seconds, children_seconds, megabytes;
} process;

/* All is 0 for a process that has gone. */
static process read_stat(const char *path)
{
    process found = {0};
    FILE *file = fopen(path, "re");
    if (!file)
        return found;
    char text[1024];
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    found.pid = strtol(text, NULL, 10);
    char *rest = strrchr(text, ')'); /* which ends the second field, a name that may hold spaces */
    for (int field = STATE - 1; rest && field <= RESIDENT_PAGES; field++) {
        const char *word = strsep(&rest, " ");
        if (field == STATE)
            found.state = word[0];
        else if (field == PARENT)
            found.parent = strtol(word, NULL, 10);
        else if (field == OWN_TIME || field == OWN_TIME + 1)
            found.own_seconds += strtod(word, NULL) / (double)sysconf(_SC_CLK_TCK);
        else if (field == CHILDREN_TIME || field == CHILDREN_TIME + 1)
            found.children_seconds += strtod(word, NULL) / (double)sysconf(_SC_CLK_TCK);
        else if (field == THREADS)
            found.threads = strtol(word, NULL, 10);
        else if (field == RESIDENT_PAGES)
            found.megabytes = strtod(word, NULL) * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
    }
    return found;
}

/* Free the result with globfree. */
static glob_t files_of_threads(long pid, const char *name)
{
    char pattern[64];
    glob_t paths = {0};
    snprintf(pattern, sizeof pattern, "/proc/%ld/task/*/%s", pid, name);
    glob(pattern, GLOB_NOSORT, NULL, &paths);
    return paths;
}

static void add_listed_children(buffer *pids, long parent)
{
    glob_t lists = files_of_threads(parent, "children");
    for (size_t i = 0; i < lists.gl_pathc; i++) {
        FILE *list = fopen(lists.gl_pathv[i], "re");
        if (!list)
            continue;
        for (char word[16]; fscanf(list, "%15s", word) == 1;) {
            const long child = strtol(word, NULL, 10);
            BUFFER_PUSH(pids, child);
        }
        fclose(list);
    }
    globfree(&lists);
}

static void add_children_by_parent(buffer *pids, long parent)
{
    glob_t all = {0};
    glob("/proc/[0-9]*/stat", GLOB_NOSORT, NULL, &all);
    for (size_t i = 0; i < all.gl_pathc; i++) {
        const process other = read_stat(all.gl_pathv[i]);
        if (other.parent == parent)
            BUFFER_PUSH(pids, other.pid);
    }
    globfree(&all);
}

static bool kernel_lists_children(void)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/self/task/%d/children", getpid());
    FILE *list = fopen(path, "re");
    if (list)
        fclose(list);
    return list != NULL;
}

/* Returns their ids as longs, and stops looking once it has over `most`. Asking every process for
 * its parent is slow, but some kernels offer nothing else. */
static buffer find_all(size_t most)
{
    void (*add_children)(buffer *, long) =
        kernel_lists_children() ? add_listed_children : add_children_by_parent;
    buffer pids = {0};
    add_children(&pids, getpid());
    for (size_t i = 0; i < BUFFER_COUNT(&pids, long) && BUFFER_COUNT(&pids, long) <= most; i++)
        add_children(&pids, BUFFER_ITEMS(&pids, long)[i]);
    return pids;
}

bool descendants_can_be_seen(void)
{
    return read_stat("/proc/self/stat").pid == getpid();
}

static bool has_runnable_thread(long pid)
{
    glob_t threads = files_of_threads(pid, "stat");
    bool found = false;
    for (size_t i = 0; i < threads.gl_pathc && !found; i++)
        found = read_stat(threads.gl_pathv[i]).state == 'R';
    globfree(&threads);
    return found;
}

/* The process's clock is finer than its stat file, which misses a life of under 10 ms. */
static process read_process(long pid)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/stat", pid);
    process found = read_stat(path);
    clockid_t clock = 0;
    struct timespec spent;
    if (clock_getcpuclockid((pid_t)pid, &clock) == 0 && clock_gettime(clock, &spent) == 0)
        found.own_seconds = (double)spent.tv_sec + (double)spent.tv_nsec / 1e9;
    return found;
}

/* Returns the process's memory, with each shared page divided among those that share it. */
static double share_of(const process *one)
{
    char line[128];
    snprintf(line, sizeof line, "/proc/%ld/smaps_rollup", one->pid);
    FILE *file = fopen(line, "re");
    if (!file)
        return one->megabytes;
    double kilobytes = 0;
    while (fgets(line, sizeof line, file))
        if (span_starts(span_of(line), "Pss:"))
            kilobytes = strtod(line + strlen("Pss:"), NULL);
    fclose(file);
    return kilobytes / 1024;
}

static double nameless_megabytes_of(long pid)
{
    char pattern[64];
    glob_t files = {0};
    snprintf(pattern, sizeof pattern, "/proc/%ld/fd/*", pid);
    glob(pattern, GLOB_NOSORT, NULL, &files);
    double bytes = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const long descriptor = strtol(strrchr(files.gl_pathv[i], '/') + 1, NULL, 10);
        struct stat status;
        if (descriptor > STDERR_FILENO && stat(files.gl_pathv[i], &status) == 0 &&
            status.st_nlink == 0)
            bytes += (double)status.st_size;
    }
    globfree(&files);
    return bytes / (1 << 20);
}

static void add_if_new(buffer *known, long pid)
{
    for (size_t i = 0; i < BUFFER_COUNT(known, process); i++)
        if (BUFFER_ITEMS(known, process)[i].pid == pid)
            return;
    const process added = {.pid = pid};
    BUFFER_PUSH(known, added);
}

/* Reads each known process again. One that has gone leaves the time at which it was last seen,
 * since a parent that ignores SIGCHLD is never charged for it. */
static void refresh(descendants *seen)
{
    process *all = BUFFER_ITEMS(&seen->processes, process);
    size_t kept = 0;
    for (size_t i = 0; i < BUFFER_COUNT(&seen->processes, process); i++) {
        const process now = read_process(all[i].pid);
        if (now.pid == 0)
            seen->seconds_of_ended += all[i].own_seconds;
        else
            all[kept++] = now;
    }
    seen->processes.length = kept * sizeof *all;
}

activity descendants_look(descendants *seen, double reaped_seconds, long most_tasks)
{
    buffer pids = find_all((size_t)most_tasks);
    const long found = (long)BUFFER_COUNT(&pids, long);
    for (long i = 0; i < found; i++)
        add_if_new(&seen->processes, BUFFER_ITEMS(&pids, long)[i]);
    buffer_free(&pids);
    if (found > most_tasks)
        return (activity){.tasks = found};
    refresh(seen);
    const size_t count = BUFFER_COUNT(&seen->processes, process);
    activity now = {0};
    double children_seconds = reaped_seconds;
    double shares = 0;
    for (size_t i = 0; i < count; i++) {
        const process *one = &BUFFER_ITEMS(&seen->processes, process)[i];
        now.tasks += one->threads;
        now.used.seconds += one->own_seconds;
        now.used.megabytes = MAX(now.used.megabytes, one->megabytes);
        now.is_runnable |= one->state == 'R' || has_runnable_thread(one->pid);
        now.nameless_megabytes += nameless_megabytes_of(one->pid);
        children_seconds += one->children_seconds;
        shares += count > 1 ? share_of(one) : 0;
    }
    /* These are two counts of the same ended processes, and either may miss some. */
    now.used.seconds += MAX(children_seconds, seen->seconds_of_ended);

    /* Shares change as a process starts or ends, so a sum counts only if two looks agree. */
    now.used.megabytes = MAX(now.used.megabytes, MIN(shares, seen->last_shares));
    seen->last_shares = shares;
    return now;
}

long descendants_count_tasks(long most)
{
    buffer pids = find_all((size_t)most);
    long tasks = 0;
    for (size_t i = 0; i < BUFFER_COUNT(&pids, long); i++)
        tasks += read_process(BUFFER_ITEMS(&pids, long)[i]).threads;
    buffer_free(&pids);
    return tasks;
}

void descendants_kill(void)
{
    buffer pids = find_all(SIZE_MAX);
    for (size_t i = 0; i < BUFFER_COUNT(&pids, long); i++)
        if (BUFFER_ITEMS(&pids, long)[i] > 0)
            kill((pid_t)BUFFER_ITEMS(&pids, long)[i], SIGKILL);
    buffer_free(&pids);
}
