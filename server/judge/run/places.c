#include "places.h"

#include <glob.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/file.h"

#define SYSTEM_PREFIXES "/:/usr:/usr/local"

static void add(place_list *self, place_access access, const char *path)
{
    char whole[PATH_MAX];
    if (self->all.failed || !realpath(path, whole))
        return;
    for (size_t i = 0; i < BUFFER_COUNT(&self->all, place); i++) {
        const place *known = &BUFFER_ITEMS(&self->all, place)[i];
        if (known->access == access && path_is_within(whole, known->path))
            return;
    }
    const place added = {.access = access};
    BUFFER_PUSH(&self->all, added);
    if (self->all.failed)
        return;
    place *last = &BUFFER_ITEMS(&self->all, place)[BUFFER_COUNT(&self->all, place) - 1];
    last->path = strdup(whole);
    self->all.failed = !last->path;
}

static void add_matches(place_list *self, place_access access, span folder, span pattern)
{
    buffer whole = {0};
    for (size_t i = 0; i < folder.length; i++)
        buffer_printf(&whole, "%s%c", strchr("*?[\\", folder.at[i]) ? "\\" : "", folder.at[i]);
    buffer_printf(&whole, "/%.*s", (int)pattern.length, pattern.at);
    glob_t found = {0};
    if (whole.failed || glob(whole.data, GLOB_NOSORT, NULL, &found) == GLOB_NOSPACE)
        self->all.failed = true;
    for (size_t i = 0; i < found.gl_pathc; i++)
        add(self, access, found.gl_pathv[i]);
    globfree(&found);
    buffer_free(&whole);
}

/* `folders` has colons between them. A relative one means nothing where a program runs. */
static void add_under_each(place_list *self, const place_rule *rule, span folders)
{
    while (folders.length > 0) {
        const span folder = span_take_until(&folders, ':');
        for (span names = span_of(rule->names); span_starts(folder, "/") && names.length > 0;)
            add_matches(self, rule->access, folder, span_take_word(&names));
    }
}

static void note_prefix(const char *tool, buffer *prefixes)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", tool);
    char *folder = dirname(path);
    const char *name = strrchr(folder, '/');
    if (strcmp(name, "/bin") == 0 || strcmp(name, "/shims") == 0)
        buffer_printf(prefixes, ":%s", dirname(folder));
}

/* A version manager may hand over to a later tool of the same name, so every one counts. */
static void add_tool(place_list *self, span name, buffer *prefixes)
{
    for (span rest = span_of(getenv("PATH")); rest.length > 0;) {
        const span folder = span_take_until(&rest, ':');
        char path[PATH_MAX];
        char target[PATH_MAX];
        snprintf(path, sizeof path, "%.*s/%.*s", (int)folder.length, folder.at, (int)name.length,
                 name.at);
        struct stat status;
        if (!span_starts(folder, "/") || stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
            !realpath(path, target))
            continue;
        add(self, MAY_READ, target);
        note_prefix(path, prefixes);
        note_prefix(target, prefixes);
    }
}

place_list places_find(const char *tools)
{
    place_list found = {0};
    buffer prefixes = {0};
    buffer_puts(&prefixes, SYSTEM_PREFIXES);
    for (span rest = span_of(tools); rest.length > 0;)
        add_tool(&found, span_take_word(&rest), &prefixes);
    for (const place_rule *rule = place_rules; rule->folder; rule++) {
        if (strcmp(rule->folder, EACH_PREFIX) == 0)
            add_under_each(&found, rule, buffer_span(&prefixes));
        else
            add_under_each(
                &found, rule,
                span_of(rule->folder[0] == '$' ? getenv(rule->folder + 1) : rule->folder));
    }
    found.all.failed |= prefixes.failed;
    buffer_free(&prefixes);
    return found;
}

void places_free(place_list *self)
{
    for (size_t i = 0; i < BUFFER_COUNT(&self->all, place); i++)
        free(BUFFER_ITEMS(&self->all, place)[i].path);
    buffer_free(&self->all);
}

const char *places_folder_around(const place_list *self, const char *path)
{
    char whole[PATH_MAX];
    if (!realpath(path, whole))
        return NULL;
    for (size_t i = 0; i < BUFFER_COUNT(&self->all, place); i++) {
        const place *each = &BUFFER_ITEMS(&self->all, place)[i];
        if (each->access != MAY_NOT && path_is_within(whole, each->path))
            return each->path;
    }
    return NULL;
}
