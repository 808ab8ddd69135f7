#include "source.h"

#include <errno.h>
#include <stdio.h>

#include "base/digits.h"
#include "base/embedded.h"
#include "base/file.h"
#include "code.h"
#include "private_folder.h"

#define COPY_NAME "hideseek_source"
#define CALLERS "/judge/callers/"

/* Without -no-pie, older sanitizers crash at random on newer kernels. */
#define SANITIZERS                                                                                 \
    "-O1 -g -no-pie -fno-omit-frame-pointer -fsanitize=address,undefined "                         \
    "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"

/* They go on a line that the file already has, so that no line's number changes. */
#define JAVA_IMPORTS                                                                               \
    "import java.util.*; import java.util.function.*; import java.util.stream.*; "                 \
    "import java.math.*; import javafx.util.*; "

/* What the text says of how to build it. */
typedef struct {
    bool is_leetcode;
    char class_name[512];
    size_t imports_at; /* SIZE_MAX when none are added */
} plan;

static void replace_all(buffer *text, const char *old, const char *new)
{
    buffer made = {.failed = text->failed};
    span rest = buffer_span(text);
    for (const char *at = NULL; (at = memmem(rest.at, rest.length, old, strlen(old)));) {
        buffer_append(&made, rest.at, (size_t)(at - rest.at));
        buffer_puts(&made, new);
        rest = span_skip(rest, (size_t)(at - rest.at) + strlen(old));
    }
    buffer_append(&made, rest.at, rest.length);
    buffer_free(text);
    *text = made;
}

/* Planning */

static bool is_in_leetcode_form(const leetcode_recipe *leetcode, const char *code)
{
    if (!leetcode->form || !code_has(code, leetcode->form))
        return false;
    return !code_has(code, leetcode->start) || !code_has(code, leetcode->reading);
}

static void plan_java(source *self, const char *code, plan *made)
{
    java_names names = code_java_names(code);
    span outer = made->is_leetcode ? span_of("Solution") : names.main_classes[0];
    span inner = made->is_leetcode ? span_of("") : names.main_classes[1];
    if (outer.length == 0)
        outer = names.public_class.length > 0 ? names.public_class : span_of("Main");
    snprintf(made->class_name, sizeof made->class_name, "%.*s%s%.*s%s%.*s",
             (int)names.package.length, names.package.length > 0 ? names.package.at : "",
             names.package.length > 0 ? "." : "", (int)outer.length, outer.at,
             inner.length > 0 ? "$" : "", (int)inner.length, inner.length > 0 ? inner.at : "");
    if (names.public_class.length > 0)
        snprintf(self->copy, sizeof self->copy, "%.*s.java", (int)names.public_class.length,
                 names.public_class.at);
    if (made->is_leetcode)
        made->imports_at = names.imports_at;
}

/* A file without LeetCode's method gets this as its compile error. */
static bool check_method(source *self, const problem_info *problem, const char *code)
{
    char text[256];
    snprintf(text, sizeof text, "\\b%s\\b", problem->method);
    if (code_has(code, text))
        return true;
    snprintf(text, sizeof text, "%.100s has no %s, which is what LeetCode calls for %s\n",
             self->copy, problem->method, problem->id);
    truncated_add(&self->build.errors, span_of(text));
    return false;
}

/* Returns whether there is anything to build. */
static bool make_plan(source *self, const problem_info *problem, const char *code, plan *made)
{
    *made = (plan){.imports_at = SIZE_MAX};
    made->is_leetcode = problem->method && is_in_leetcode_form(&self->language->leetcode, code);
    snprintf(self->copy, sizeof self->copy, COPY_NAME "%s",
             language_ending(self->language, self->name));
    if (self->language == language_named("java"))
        plan_java(self, code, made);
    return !made->is_leetcode || check_method(self, problem, code);
}

/* Building */

static bool put_file(const source *self, const char *name, span bytes, trouble_info *trouble)
{
    char path[sizeof self->folder + sizeof self->copy];
    snprintf(path, sizeof path, "%s/%s", self->folder, name);
    if (file_create(path, bytes))
        return true;
    return trouble_set(trouble, TROUBLE_WITH_MACHINE, "cannot write %s: %s", path, strerror(errno));
}

static bool put_copy(const source *self, size_t imports_at, trouble_info *trouble)
{
    span head = span_first(self->text, imports_at);
    span tail = span_skip(self->text, head.length);
    buffer text = {0};
    buffer_append(&text, head.at, head.length);
    buffer_puts(&text, imports_at == SIZE_MAX ? "" : JAVA_IMPORTS);
    buffer_append(&text, tail.at, tail.length);
    bool ok = text.failed ? trouble_for_memory(trouble)
                          : put_file(self, self->copy, buffer_span(&text), trouble);
    buffer_free(&text);
    return ok;
}

static bool fill_folder(const source *self, const plan *chosen, trouble_info *trouble)
{
    for (const embedded_file *file = embedded_files; chosen->is_leetcode && file->path; file++) {
        bool is_caller = span_starts(span_of(file->path), CALLERS);
        if (is_caller &&
            !put_file(self, file->path + strlen(CALLERS), embedded_bytes(file), trouble))
            return false;
    }
    /* Node would obey one further up. */
    if (!put_file(self, "package.json", span_of("{}"), trouble))
        return false;
    return put_copy(self, chosen->imports_at, trouble);
}

static void set_environment(const source *self)
{
    setenv("TMPDIR", self->folder, true); /* for what a compiler leaves when it is ended */
    setenv("LC_ALL", "C.UTF-8", true);
    setenv("GO111MODULE", "off", true);
    setenv("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=32",
           true);
    setenv("UBSAN_OPTIONS", "print_stacktrace=1", true);
}

static bool set_command(source *self, const char *form, const problem_info *problem,
                        const plan *chosen, trouble_info *trouble)
{
    char count[MOST_DIGITS + 1] = "";
    digits_write(count, (int64_t)problem_value_count(problem));
    buffer text = {0};
    buffer_puts(&text, form);
    replace_all(&text, "{flags}", self->is_sanitized ? SANITIZERS : "-O2");
    replace_all(&text, "{method}", problem->method ? problem->method : "");
    replace_all(&text, "{count}", count);
    replace_all(&text, "{class}", chosen->class_name);
    replace_all(&text, "{file}", self->copy);
    snprintf(self->words, sizeof self->words, "%.*s", (int)text.length, buffer_span(&text).at);
    bool is_whole = !text.failed;
    buffer_free(&text);
    char *rest = self->words;
    for (size_t i = 0; i < MAX_WORDS - 1; i++)
        self->command[i] = strsep(&rest, " ");
    return is_whole ? true : trouble_for_memory(trouble);
}

static bool run_compiler(source *self, trouble_info *trouble)
{
    const program compiler = {self->command, self->folder, {BUILD_SECONDS, BUILD_MEGABYTES}};
    supervisor watcher;
    if (!supervisor_start(&watcher, &compiler, trouble))
        return false;
    buffer printed = {0};
    bool ok = supervisor_send(&watcher, span_of("\n"), trouble);
    if (ok)
        ok = supervisor_receive(&watcher, &self->build, &printed, trouble);
    supervisor_stop(&watcher);
    buffer_free(&printed);
    self->is_built = ok && self->build.status == 0;
    return ok;
}

bool source_build(source *self, const problem_info *problem, trouble_info *trouble)
{
    if (span_has(self->text, '\0'))
        return trouble_set(trouble, TROUBLE_WITH_FILE,
                           "%s has NUL bytes, as UTF-16 does; save the source as UTF-8",
                           self->name);
    if (span_trim(self->text).length == 0)
        return trouble_set(trouble, TROUBLE_WITH_FILE, "%s is empty; save it in your editor first",
                           self->name);
    char *code = code_of(self->text, self->language->comment);
    if (!code)
        return trouble_for_memory(trouble);
    plan chosen;
    bool is_sound = make_plan(self, problem, code, &chosen);
    free(code);
    if (!is_sound)
        return true;
    if (!private_folder_make(self->folder))
        return trouble_set(trouble, TROUBLE_WITH_MACHINE,
                           "cannot make a temporary folder: %s; set TMPDIR", strerror(errno));
    set_environment(self);
    const recipe *steps =
        chosen.is_leetcode ? &self->language->leetcode.steps : &self->language->steps;
    if (!fill_folder(self, &chosen, trouble) ||
        !set_command(self, steps->build, problem, &chosen, trouble))
        return false;
    if (!run_compiler(self, trouble))
        return false;
    return set_command(self, steps->run, problem, &chosen, trouble);
}

void source_free(source *self)
{
    if (self->folder[0] != '\0')
        private_folder_remove();
}

/* Messages */

void source_write_messages(const source *self, span messages, buffer *out)
{
    char place[sizeof self->folder + sizeof self->copy];
    buffer text = {0};
    buffer_append(&text, messages.at, messages.length);
    snprintf(place, sizeof place, "%s/", self->folder);
    if (self->folder[0] != '\0')
        replace_all(&text, place, "");
    snprintf(place, sizeof place, "./%s", self->copy);
    replace_all(&text, place, self->copy);
    replace_all(&text, self->copy, self->name);
    buffer_append(out, text.data, text.length);
    buffer_free(&text);
}

size_t source_line_named(const source *self, span messages)
{
    char mark[sizeof self->copy + 1];
    snprintf(mark, sizeof mark, "%s:", self->copy);
    const char *at = memmem(messages.at, messages.length, mark, strlen(mark));
    if (!at)
        return 0;
    int64_t line = 0;
    digits_read(digits_at_start(span_skip(messages, (size_t)(at - messages.at) + strlen(mark))),
                &line);
    return (size_t)line;
}
