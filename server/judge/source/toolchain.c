#include "toolchain.h"

#include <stdio.h>
#include <unistd.h>

#include "base/embedded.h"
#include "judge/run/private_folder.h"

static void copy_path(char path[PATH_MAX], span text)
{
    snprintf(path, PATH_MAX, "%.*s", (int)text.length, text.at);
}

static void take_line(toolchain *self, span line)
{
    const span kind = span_take_until(&line, ' ');
    const span pattern = span_is(kind, "match") ? span_take_until(&line, ' ') : span_of("");
    if (span_is(kind, "missing"))
        self->is_missing = true;
    else if (span_is(kind, "tool"))
        copy_path(self->tool, line);
    else if (span_is(kind, "first"))
        copy_path(self->first_on_path, line);
    else if (span_is(kind, "cache"))
        copy_path(self->cache, line);
    else if (self->confines && (span_is(kind, "read") || span_is(kind, "match")))
        places_open(&self->sandbox.places, line, pattern);
}

/* The folder is empty because a class may hold a rust-toolchain.toml or a .python-version. */
static bool run_script(toolchain *self, char *script, buffer *answer, judge_error *error)
{
    private_folder empty;
    if (!private_folder_make(&empty, error))
        return false;
    const language *used = self->language;
    char *command[] = {"/bin/sh", "-c", script, "sh", used->asker, used->command, NULL};
    const program_spec asking = {.role = ROLE_COMPILER,
                                 .command = command,
                                 .environment = environ,
                                 .limits = {BUILD_SECONDS, BUILD_MEGABYTES},
                                 .file_megabytes = RUN_FOLDER_MEGABYTES,
                                 .built = empty.path};
    const bool ok = supervisor_run_once(&asking, NO_INPUT, &self->asking, answer, error);
    private_folder_remove(&empty);
    return ok;
}

bool toolchain_ask(toolchain *self, const language *used, bool confines, judge_error *error)
{
    self->language = used;
    self->confines = confines;
    if (confines && !sandbox_open(&self->sandbox, error))
        return false;
    const span text = embedded_find(span_of("/judge/source/toolchain.sh"))->bytes;
    char *script = strndup(text.at, text.length);
    buffer answer = {0};
    const bool ok =
        script ? run_script(self, script, &answer, error) : judge_fail_for_memory(error);
    for (span rest = buffer_span(&answer); rest.length > 0;)
        take_line(self, span_take_line(&rest));
    buffer_free(&answer);
    free(script);
    return self->sandbox.places.failed ? judge_fail_for_memory(error) : ok;
}

void toolchain_free(toolchain *self)
{
    places_free(&self->sandbox.places);
}
