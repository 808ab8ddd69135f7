#include "sandbox.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/file.h"
#include "filter.h"

/* The kernel's headers may be older than the kernel. */
#define RIGHTS_OF_VERSION_1 ((LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1)
#define RIGHT_TO_REFER (1ULL << 13)
#define RIGHT_TO_TRUNCATE (1ULL << 14)
#define SCOPE_SOCKETS_AND_SIGNALS 3ULL

typedef struct {
    uint64_t files, network, scopes;
} ruleset_attributes;

#define READING                                                                                    \
    (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR)
#define RIGHTS_OF_A_FILE                                                                           \
    (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE |   \
     RIGHT_TO_TRUNCATE)

bool sandbox_fail(judge_error *error, const char *cause)
{
    return judge_fail(error, MACHINE_ERROR,
                      "this system cannot confine a program: %s; " NO_SANDBOX_ADVICE, cause);
}

bool sandbox_open(sandbox *self, judge_error *error)
{
    *self = (sandbox){0};
    self->version =
        (int)syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (self->version < 1)
        return sandbox_fail(error, errno == EOPNOTSUPP
                                       ? "Landlock is turned off in its kernel"
                                       : "it has no Landlock, which came with Linux 5.13");
    if (!filter_is_possible())
        return sandbox_fail(error, "that takes seccomp filters, on x86-64 or 64-bit ARM");
    self->places = places_of_system();
    return self->places.failed ? judge_fail_for_memory(error) : true;
}

bool sandbox_check_hidden(const sandbox *self, const char *path, judge_error *error)
{
    const char *folder = places_folder_around(&self->places, path);
    if (!folder)
        return true;
    return judge_fail(error, MACHINE_ERROR,
                      "%s lies in %s, which judged programs may read as a part of the system "
                      "or a toolchain; work in another folder, or " NO_SANDBOX_ADVICE,
                      strcmp(path, ".") == 0 ? "the current folder" : path, folder);
}

static uint64_t all_rights(int version)
{
    return RIGHTS_OF_VERSION_1 | (version >= 2 ? RIGHT_TO_REFER : 0) |
           (version >= 3 ? RIGHT_TO_TRUNCATE : 0);
}

/* A rule that cannot be added only leaves its place closed. A link needs none of its own. */
static void allow(int rules, const char *path, uint64_t rights)
{
    const int file = open(path, O_PATH | O_NOFOLLOW | O_CLOEXEC);
    struct stat status;
    if (file < 0)
        return;
    if (fstat(file, &status) == 0 && !S_ISLNK(status.st_mode)) {
        const struct landlock_path_beneath_attr rule = {
            S_ISDIR(status.st_mode) ? rights : rights & RIGHTS_OF_A_FILE, file};
        syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    }
    close(file);
}

static bool holds_closed_place(const place_list *places, const char *path)
{
    for (size_t i = 0; i < BUFFER_COUNT(places, place); i++) {
        const place *each = &BUFFER_ITEMS(places, place)[i];
        if (each->access == MAY_NOT && path_is_within(each->path, path))
            return true;
    }
    return false;
}

/* Landlock only allows. So a folder with a closed file in it is allowed an entry at a time. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the closed file lies
static void allow_all_but_closed(const sandbox *self, int rules, const char *path, uint64_t rights)
{
    if (!holds_closed_place(&self->places, path)) {
        allow(rules, path, rights);
        return;
    }
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        char inner[PATH_MAX];
        snprintf(inner, sizeof inner, "%s/%s", path, entry->d_name);
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            allow_all_but_closed(self, rules, inner, rights);
    }
    closedir(folder);
}

int sandbox_make_rules(const sandbox *self, own_folders folders)
{
    const uint64_t all = all_rights(self->version);
    const ruleset_attributes denied = {all, 0, self->version >= 6 ? SCOPE_SOCKETS_AND_SIGNALS : 0};
    const int rules = (int)syscall(SYS_landlock_create_ruleset, &denied, sizeof denied, 0);
    if (rules < 0)
        return -1;
    for (size_t i = 0; i < BUFFER_COUNT(&self->places, place); i++) {
        const place *each = &BUFFER_ITEMS(&self->places, place)[i];
        if (each->access != MAY_NOT)
            allow_all_but_closed(self, rules, each->path,
                                 each->access == MAY_WRITE ? all : READING);
    }
    allow(rules, folders.built, READING);
    allow(rules, folders.writable, all);
    if (folders.cache)
        allow(rules, folders.cache, all);
    return rules;
}

/* Root keeps only its right to pass other users' modes, which Landlock bounds. */
static bool drop_capabilities(void)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct held[_LINUX_CAPABILITY_U32S_3] = {0};
    if (syscall(SYS_capget, &header, held) != 0)
        return false;
    const uint32_t kept = held[0].effective & (1U << CAP_DAC_OVERRIDE);
    const struct __user_cap_data_struct fewer[_LINUX_CAPABILITY_U32S_3] = {{kept, kept, 0}};
    return syscall(SYS_capset, &header, fewer) == 0;
}

bool sandbox_enter(const sandbox *self, int rules)
{
    allow(rules, "/proc/self/", READING);
    return drop_capabilities() && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_landlock_restrict_self, rules, 0) == 0 && filter_install(self->version);
}
