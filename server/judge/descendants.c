#include "descendants.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The fields of a stat file, numbered as in proc(5). */
enum {
    STATE = 3,
    PARENT = 4,
    FIRST_TIME = 14,
    LAST_TIME = 17,
    RESIDENT_PAGES = 24
};

typedef struct {
    long pid, parent;
    char state;
    usage used;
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
        else if (field >= FIRST_TIME && field <= LAST_TIME)
            found.used.seconds += strtod(word, NULL) / (double)sysconf(_SC_CLK_TCK);
        else if (field == RESIDENT_PAGES)
            found.used.megabytes = strtod(word, NULL) * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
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

/* Each of the next two visits children before their parent, so that one whose parent is killed is
 * not missed. */
typedef void visitor(long pid, void *context);

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree of processes
static void visit_by_lists(long parent, visitor *visit, void *context)
{
    glob_t lists = files_of_threads(parent, "children");
    for (size_t i = 0; i < lists.gl_pathc; i++) {
        FILE *list = fopen(lists.gl_pathv[i], "re");
        if (!list)
            continue;
        for (char word[16]; fscanf(list, "%15s", word) == 1;) {
            long child = strtol(word, NULL, 10);
            visit_by_lists(child, visit, context);
            visit(child, context);
        }
        fclose(list);
    }
    globfree(&lists);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree of processes
static void visit_by_parents(long parent, visitor *visit, void *context)
{
    glob_t all = {0};
    glob("/proc/[0-9]*/stat", GLOB_NOSORT, NULL, &all);
    for (size_t i = 0; i < all.gl_pathc; i++) {
        process other = read_stat(all.gl_pathv[i]);
        if (other.parent == parent) {
            visit_by_parents(other.pid, visit, context);
            visit(other.pid, context);
        }
    }
    globfree(&all);
}

/* Asking every process for its parent is slow, but some kernels keep no lists of children. */
static void visit_all(visitor *visit, void *context)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/self/task/%d/children", getpid());
    FILE *list = fopen(path, "re");
    if (list) {
        fclose(list);
        visit_by_lists(getpid(), visit, context);
    } else {
        visit_by_parents(getpid(), visit, context);
    }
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

static void add_activity(long pid, void *context)
{
    activity *total = context;
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/stat", pid);
    process one = read_stat(path);
    total->used.seconds += one.used.seconds;
    total->used.megabytes += one.used.megabytes;
    total->is_runnable |= one.state == 'R' || has_runnable_thread(pid);
}

activity descendants_activity(void)
{
    activity total = {{0, 0}, false};
    visit_all(add_activity, &total);
    return total;
}

static void kill_one(long pid, void *unused)
{
    (void)unused;
    if (pid > 0)
        kill((pid_t)pid, SIGKILL);
}

void descendants_kill(void)
{
    visit_all(kill_one, NULL);
}
