#include "places.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/file.h"

static bool is_regular_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static void add(place_list *self, place_access access, const char *path)
{
    char whole[PATH_MAX];
    if (self->failed || !realpath(path, whole) ||
        (access == MAY_READ_FILES && !is_regular_file(whole)))
        return;
    for (size_t i = 0; i < BUFFER_COUNT(self, place); i++) {
        const place *known = &BUFFER_ITEMS(self, place)[i];
        if (known->access == access && path_is_within(whole, known->path))
            return;
    }
    const place added = {.access = access};
    BUFFER_PUSH(self, added);
    if (self->failed)
        return;
    place *last = &BUFFER_ITEMS(self, place)[BUFFER_COUNT(self, place) - 1];
    last->path = strdup(whole);
    self->failed = !last->path;
}

static void add_matches(place_list *self, place_access access, span folder, span pattern)
{
    buffer whole = {0};
    for (size_t i = 0; i < folder.length; i++)
        buffer_printf(&whole, "%s%c", strchr("*?[\\", folder.at[i]) ? "\\" : "", folder.at[i]);
    buffer_printf(&whole, "/%.*s", (int)pattern.length, pattern.at);
    glob_t found = {0};
    if (whole.failed || glob(whole.data, GLOB_NOSORT, NULL, &found) == GLOB_NOSPACE)
        self->failed = true;
    for (size_t i = 0; i < found.gl_pathc; i++)
        add(self, access, found.gl_pathv[i]);
    globfree(&found);
    buffer_free(&whole);
}

/* A relative folder means nothing where a program runs. */
static void add_rule(place_list *self, const place_rule *rule)
{
    span folders = span_of(rule->folders[0] == '$' ? getenv(rule->folders + 1) : rule->folders);
    while (folders.length > 0) {
        const span folder = span_take_until(&folders, ':');
        for (span names = span_of(rule->names); span_starts(folder, "/") && names.length > 0;)
            add_matches(self, rule->access, folder, span_take_word(&names));
    }
}

place_list places_of_system(void)
{
    place_list found = {0};
    for (const place_rule *rule = place_rules; rule->folders; rule++)
        add_rule(&found, rule);
    return found;
}

static bool holds_home(const char *folder)
{
    const char *named = getenv("HOME");
    char home[PATH_MAX];
    return path_is_within(named && realpath(named, home) ? home : "/", folder);
}

void places_open(place_list *self, span path, span pattern)
{
    char named[PATH_MAX];
    char whole[PATH_MAX];
    snprintf(named, sizeof named, "%.*s", (int)path.length, path.at);
    if (named[0] != '/' || !realpath(named, whole) || places_folder_around(self, whole))
        return;
    if (pattern.length > 0)
        add_matches(self, MAY_READ_FILES, span_of(whole), pattern);
    else if (!holds_home(whole))
        add(self, MAY_READ, whole);
    add_matches(self, MAY_NOT, span_of(whole), span_of(OWN_LIBRARY));
}

void places_free(place_list *self)
{
    for (size_t i = 0; i < BUFFER_COUNT(self, place); i++)
        free(BUFFER_ITEMS(self, place)[i].path);
    buffer_free(self);
}

const char *places_folder_around(const place_list *self, const char *path)
{
    char whole[PATH_MAX];
    if (!realpath(path, whole))
        return NULL;
    for (size_t i = 0; i < BUFFER_COUNT(self, place); i++) {
        const place *each = &BUFFER_ITEMS(self, place)[i];
        if (each->access != MAY_NOT && path_is_within(whole, each->path))
            return each->path;
    }
    return NULL;
}
