#include "source.h"

#include <errno.h>

#include "base/file.h"
#include "legacy_bytes.h"

/* A first line for the system, such as "#!/usr/bin/env node", becomes a comment. */
static void hide_interpreter_line(buffer *text, const language *used)
{
    const span start = buffer_span(text);
    const bool has_one = span_starts(start, "#!/") || span_starts(start, "#! /");
    if (has_one && strcmp(used->comment, "//") == 0)
        memcpy(text->data, (char[]){'/', '/', ' '}, 3); /* in Rust, /// would document an item */
}

bool source_take(source *self, span text, judge_error *error)
{
    self->text = span_without_bom(text);
    if (span_has(self->text, '\0'))
        return judge_fail(error, FILE_ERROR,
                          "%s has NUL bytes, as UTF-16 does; save the source as UTF-8", self->name);
    if (span_trim(self->text).length == 0)
        return judge_fail(error, FILE_ERROR, "%s is empty; save it in your editor first",
                          self->name);
    self->has_legacy_bytes = legacy_bytes_mask(self->text, &self->masked);
    hide_interpreter_line(&self->masked, self->language);
    self->code = code_of(buffer_span(&self->masked), self->language->comment);
    self->uncommented = code_with_strings(buffer_span(&self->masked), self->language->comment);
    if (self->masked.failed || !self->code || !self->uncommented)
        return judge_fail_for_memory(error);
    self->plan = plan_of(self->language, self->name, self->code, false);
    return true;
}

bool source_read(source *self, judge_error *error)
{
    if (file_read(self->name, MAX_SOURCE_MEGABYTES, &self->bytes))
        return source_take(self, buffer_span(&self->bytes), error);
    if (errno == EFBIG)
        return judge_fail(error, FILE_ERROR, "%s is over %d MB", self->name, MAX_SOURCE_MEGABYTES);
    return judge_fail(error, errno == ENOMEM ? MACHINE_ERROR : FILE_ERROR, "cannot read %s: %s",
                      self->name, strerror(errno));
}

void source_free(source *self)
{
    buffer_free(&self->bytes);
    buffer_free(&self->masked);
    free(self->code);
    free(self->uncommented);
}
