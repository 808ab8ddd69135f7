#include "build.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/digits.h"
#include "base/embedded.h"
#include "base/file.h"
#include "base/pattern.h"
#include "legacy_bytes.h"
#include "windows_formats.h"

#define CALLERS "/judge/source/callers/"

enum {
    SPARE_FOLDER_MEGABYTES = 1024
};

/* Without -no-pie, older sanitizers crash at random on newer kernels. */
#define SANITIZING                                                                                 \
    "-no-pie -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all"

static const char *const flags_for[] = {
    [CHECK_NOTHING] = "-O2",
    [CHECK_AS_LEETCODE] = ("-O2 -g1 " SANITIZING),
    [CHECK_ALL] = ("-O1 -g " SANITIZING " -D_GLIBCXX_ASSERTIONS"),
};

typedef struct {
    char text[PATH_MAX + NAME_MAX + 2];
} inner_path;

static inner_path path_in(const build *self, const char *name)
{
    inner_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", self->folder, name);
    return path;
}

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

/* The folder */

static bool fail_to_write(const build *self, judge_error *error)
{
    return judge_fail(error, MACHINE_ERROR, "cannot write in %s: %s; set TMPDIR", self->folder,
                      strerror(errno));
}

static bool put_callers(const build *self)
{
    for (const embedded_file *file = embedded_files; file->path; file++)
        if (span_starts(span_of(file->path), CALLERS) &&
            !file_create(path_in(self, file->path + strlen(CALLERS)).text, file->bytes))
            return false;
    return true;
}

static bool make_folder(build *self, judge_error *error)
{
    if (!private_folder_make(&self->parent, error))
        return false;
    text_append(self->folder, sizeof self->folder, "%s/build", self->parent.path);
    const source *file = self->source;
    if (self->toolchain->cache[0] != '\0' && !pattern_matches(file->language->c_import, file->text))
        self->cache = self->toolchain->cache;
    if (!environment_make(&self->environment, self->folder, self->toolchain->first_on_path,
                          self->cache))
        return judge_fail_for_memory(error);

    /* Node would otherwise obey a package.json further up. */
    bool ok = mkdir(self->folder, S_IRWXU) == 0 &&
              file_create(path_in(self, "package.json").text, span_of("{}"));
    if (ok && (file->plan.is_leetcode || file->plan.extras[0] != '\0'))
        ok = put_callers(self);
    return ok ? true : fail_to_write(self, error);
}

static bool put_copy(const build *self, span text, judge_error *error)
{
    const build_plan *plan = &self->source->plan;
    const inner_path path = path_in(self, plan->copy);
    buffer copy = {0};
    buffer_append(&copy, text.at, plan->imports_at);
    buffer_puts(&copy, plan->imports);
    if (site_of(self->problem)->has_windows_formats && self->source->language->is_c_family)
        windows_formats_translate(span_skip(text, plan->imports_at), &copy);
    else
        buffer_append(&copy, text.at + plan->imports_at, text.length - plan->imports_at);
    unlink(path.text);
    bool ok = !copy.failed && file_create(path.text, buffer_span(&copy));
    if (!ok)
        fail_to_write(self, error);
    buffer_free(&copy);
    return ok;
}

/* The compiler */

static const recipe *recipe_of(const source *file)
{
    return file->plan.is_leetcode ? &file->language->leetcode.steps : &file->language->steps;
}

/* Paths are filled in after the split, since they may have spaces. */
static bool split_command(build *self, span text)
{
    size_t starts[MAX_WORDS];
    size_t count = 0;
    self->words.length = 0;
    for (span word = span_take_word(&text); word.length > 0 && count < MAX_WORDS - 1;
         word = span_take_word(&text)) {
        starts[count++] = self->words.length;
        if (span_starts(word, "{folder}")) {
            buffer_puts(&self->words, self->folder);
            word = span_skip(word, strlen("{folder}"));
        } else if (span_starts(word, "{tool}")) {
            buffer_puts(&self->words, self->toolchain->tool);
            word = span_skip(word, strlen("{tool}"));
        }
        buffer_append(&self->words, word.at, word.length);
        buffer_append(&self->words, "", 1);
    }
    if (self->words.failed)
        return false;
    for (size_t i = 0; i < MAX_WORDS; i++)
        self->command[i] = i < count ? self->words.data + starts[i] : NULL;
    return true;
}

static bool set_command(build *self, const char *form, span standard, judge_error *error)
{
    char version[16];
    snprintf(version, sizeof version, "%.*s", (int)standard.length, standard.at);
    const problem_info *problem = self->problem;
    char count[LONGEST_NUMBER] = "";
    digits_write(count, (int64_t)problem_value_count(problem));
    buffer text = {0};
    buffer_puts(&text, form);
    replace_all(&text, "{flags}", flags_for[self->checks]);
    replace_all(&text, "{standard}", version);
    replace_all(&text, "{macros}", site_of(problem)->macros);
    replace_all(&text, "{properties}", site_of(problem)->properties);
    replace_all(&text, "{cfg}", site_of(problem)->cfg ? site_of(problem)->cfg : "");
    replace_all(&text, "{extras}", self->source->plan.extras);
    replace_all(&text, "{method}", problem->method ? problem->method : "");
    replace_all(&text, "{count}", count);
    replace_all(&text, "{class}", self->source->plan.class_name);
    replace_all(&text, "{file}", self->source->plan.copy);
    const bool is_whole = !text.failed && split_command(self, buffer_span(&text));
    buffer_free(&text);
    return is_whole ? true : judge_fail_for_memory(error);
}

static bool run_compiler(build *self, span standard, run_result *result, judge_error *error)
{
    program_spec compiler = build_program(self);
    compiler.role = ROLE_COMPILER;
    compiler.limits = (usage){BUILD_SECONDS, BUILD_MEGABYTES};
    compiler.file_megabytes = build_folder_megabytes(self);
    compiler.cache = self->cache;
    if (!set_command(self, recipe_of(self->source)->build, standard, error))
        return false;
    if (!supervisor_run_once(&compiler, NO_INPUT, result, NULL, error)) {
        if (error->kind != START_ERROR)
            return false;
        /* Like any failed build, this is then tried with a known good program. */
        *result = (run_result){.status = -1};
        truncated_add(&result->errors, span_of(error->detail));
    }
    self->is_built = result->status == 0;
    if (!self->is_built && result->lacked_room && !result->was_stopped)
        return judge_fail_for_room(error);
    chmod(path_in(self, "program").text, S_IRWXU); /* which a confined linker may not do */
    return true;
}

typedef struct {
    char text[64];
} standard_list;

static standard_list standards_of(const build *self)
{
    const language *used = self->source->language;
    const char *on_site = self->problem->site == SITE_LEETCODE ? used->leetcode.standards : NULL;
    const char *older = site_of(self->problem)->has_older_standards ? used->older_standards : NULL;
    standard_list list = {""};
    if (used->standards)
        text_append(list.text, sizeof list.text, "%s", on_site ? on_site : used->standards);
    if (older)
        text_append(list.text, sizeof list.text, " %s", older);
    return list;
}

/* Tries each standard in turn. If all fail, the one with the least to say about the file is
 * likeliest to be what the author meant, so its errors are kept. A compiler that is too old for a
 * standard says nothing about the file. */
static bool compile(build *self, span text, run_result *kept, judge_error *error)
{
    const standard_list list = standards_of(self);
    span standards = span_of(list.text);
    if (!put_copy(self, text, error) ||
        !run_compiler(self, span_take_word(&standards), kept, error))
        return false;
    while (standards.length > 0 && !self->is_built && !kept->was_stopped) {
        run_result other;
        if (!run_compiler(self, span_take_word(&standards), &other, error))
            return false;
        if (other.errors.length < kept->errors.length &&
            build_line_named(self, truncated_start(&other.errors)) > 0)
            *kept = other;
    }
    return true;
}

/* A file that is not UTF-8 may still build as it was saved, as Python does if it names its own
 * encoding. If it does not, those bytes may be the cause. */
static bool compile_as_saved(build *self, judge_error *error)
{
    const source *file = self->source;
    const size_t line = legacy_bytes_line_in_code(file->text, file->code);
    if (line == 0 && !file->language->may_name_encoding)
        return true;
    run_result unused;
    if (!compile(self, file->text, &unused, error))
        return false;
    if (self->is_built || line == 0)
        return true;
    return judge_fail(error, FILE_ERROR,
                      "%s is not UTF-8, and on line %zu that matters; save it as UTF-8", file->name,
                      line);
}

bool build_make(build *self, judge_error *error)
{
    const source *file = self->source;
    if (!recipe_of(file)->build)
        return judge_fail(error, FILE_ERROR,
                          "%s is in LeetCode's form, which is taken only in Python, C++, Java and "
                          "JavaScript; add a main that reads the arguments from standard input and "
                          "prints the result",
                          file->name);
    if (file->plan.is_leetcode && !plan_has_method(file->code, self->problem->method)) {
        char text[512]; /* which is the file's compile error */
        snprintf(text, sizeof text, "%s has no %s, which is what LeetCode calls for %s\n",
                 file->plan.copy, self->problem->method, self->problem->id);
        truncated_add(&self->compiler.errors, span_of(text));
        return true;
    }
    if (!make_folder(self, error) ||
        !compile(self, buffer_span(&file->masked), &self->compiler, error))
        return false;
    if (!self->is_built && file->has_legacy_bytes && !compile_as_saved(self, error))
        return false;
    return set_command(self, recipe_of(file)->run, span_of(""), error);
}

void build_free(build *self)
{
    if (self->folder[0] != '\0')
        private_folder_remove(&self->parent);
    buffer_free(&self->words);
    buffer_free(&self->environment.path_variable);
}

program_spec build_program(build *self)
{
    return (program_spec){.role = ROLE_SOLUTION,
                          .command = self->command,
                          .environment = self->environment.variables,
                          .limits = self->limits,
                          .file_megabytes = RUN_FOLDER_MEGABYTES,
                          .built = self->folder,
                          .sandbox = self->is_confined ? &self->toolchain->sandbox : NULL};
}

/* An array with an initialiser is written twice: in the object file, and in the program. */
double build_folder_megabytes(const build *self)
{
    return SPARE_FOLDER_MEGABYTES + 2 * self->limits.megabytes;
}

/* Messages */

bool build_explain_start(const build *self, judge_error *error)
{
    if (error->kind != START_ERROR)
        return false;
    const judge_error cause = *error;
    if (access(self->command[0], F_OK) != 0)
        return judge_fail(error, FILE_ERROR,
                          "the program that was built from %s is gone; it may have removed itself",
                          self->source->name);
    return judge_fail(error, MACHINE_ERROR,
                      "cannot run what was built in %s: %s; set TMPDIR to a folder where programs "
                      "may run",
                      self->folder, cause.detail);
}

void build_write_messages(const build *self, span messages, buffer *out)
{
    const char *copy = self->source->plan.copy;
    char relative[sizeof "./" + NAME_MAX];
    snprintf(relative, sizeof relative, "./%s", copy);
    buffer text = {0};
    buffer_append(&text, messages.at, messages.length);
    if (self->folder[0] != '\0')
        replace_all(&text, path_in(self, "").text, "");
    replace_all(&text, relative, copy);
    replace_all(&text, copy, self->source->name);
    buffer_append(out, text.data, text.length);
    buffer_free(&text);
}

size_t build_line_named(const build *self, span messages)
{
    char label[NAME_MAX + sizeof ":"];
    snprintf(label, sizeof label, "%s:", self->source->plan.copy);
    const char *at = memmem(messages.at, messages.length, label, strlen(label));
    if (!at)
        return 0;
    int64_t line = 0;
    digits_read(digits_at_start(span_skip(messages, (size_t)(at - messages.at) + strlen(label))),
                &line);
    return (size_t)line;
}
