#include "blame.h"

#include <signal.h>
#include <stdio.h>
#include <sys/statvfs.h>
#include <sys/wait.h>

#include "base/pattern.h"
#include "judge/run/rlimits.h"

/* Each of these regular expressions matches a whole line of a compiler's or a runtime's. */
#define LINE_WITH(words) "^.*(" words ").*$"
#define MEMORY_WORDS                                                                               \
    "[Cc]annot allocate|[Oo]ut of memory|memory exhausted|bad_alloc|MemoryError|"                  \
    "[Ff]ailed to (allocate|reserve|spawn|create)|[Cc]ould not (allocate|reserve)|"                \
    "pthread_create|start new thread|temporarily unavailable|insufficient memory|"                 \
    "memory allocation|allocation failed"
#define LACK_OF_MEMORY LINE_WITH(MEMORY_WORDS)
#define LACK_OF_ANYTHING                                                                           \
    LINE_WITH(MEMORY_WORDS "|[Nn]o space left|quota exceeded|[Ff]ile too large|File size limit|"   \
                           "Too many open files|signal terminated|terminated with signal")

#define X86_MESSAGE "error.*(target|pragma|intrin\\.h|cpuid\\.h|arch extension)"
#define X86_PROGRAM "#ifndef __x86_64__\n#error\n#endif\nint main() {}"

enum {
    TIGHT_DISK_MEGABYTES = 32
};

/* Returns 0 where there is no limit. */
static double hard_limit(resource_id resource)
{
    const rlim_t limit = rlimits_hard(resource);
    return limit == RLIM_INFINITY ? 0 : (double)limit;
}

/* The megabytes that `ulimit -v` or `ulimit -d` leaves a process, or 0 if neither is set. */
static double address_space(void)
{
    double bytes = hard_limit(RLIMIT_AS);
    return (bytes > 0 ? bytes : hard_limit(RLIMIT_DATA)) / (1 << 20);
}

/* A linker on a full disk may only crash, and then this is the one clue. */
static void note_full_disk(const char *folder, trouble_info *trouble)
{
    struct statvfs disk;
    if (statvfs(folder, &disk) != 0)
        return;
    const double megabytes = (double)disk.f_bavail * (double)disk.f_frsize / (1 << 20);
    if (megabytes < TIGHT_DISK_MEGABYTES)
        text_append(trouble->detail, sizeof trouble->detail,
                    "; the temporary folder has only %.1f MB free, so set TMPDIR", megabytes);
}

static bool blame_machine(const build *made, const char *task, span cause, trouble_info *trouble)
{
    cause = span_first_characters(span_trim(cause), 300);
    trouble_set(trouble, TROUBLE_WITH_MACHINE,
                "this machine cannot %s %s, so it has no verdict: %.*s", task, made->source->name,
                (int)cause.length, cause.at);
    note_full_disk(made->folder, trouble);
    if (address_space() > 0)
        text_append(trouble->detail, sizeof trouble->detail,
                    "; the shell's `ulimit -v` or `-d` allows only %.0f MB", address_space());
    return false;
}

/* Returns the line that best says why a run failed. */
static span cause_of(const run_result *run)
{
    span messages = span_trim(truncated_start(&run->errors));
    span line = pattern_find(LACK_OF_ANYTHING, 0, messages);
    if (line.length == 0)
        line = span_take_line(&messages);
    if (line.length == 0 && WIFSIGNALED(run->status))
        line = span_of(strsignal(WTERMSIG(run->status)));
    return line.length > 0 ? line : span_of("it failed with no message");
}

/* Builds a small program as `model` was built, and runs it if there are limits to run it in.
 * `result` gets the last of those steps. */
static bool try_program(const build *model, const char *text, const usage *limits,
                        run_result *result, trouble_info *trouble)
{
    source file = {.name = "an empty program", .language = model->source->language};
    build made = {.source = &file,
                  .problem = model->problem,
                  .checks = model->checks,
                  .sandbox = model->sandbox};
    bool ok = source_take(&file, span_of(text), NULL, trouble) && build_make(&made, trouble);
    *result = made.compiler;
    if (made.is_built)
        result->status = 0;
    if (ok && made.is_built && limits) {
        const program tried = build_program(&made, *limits);
        ok = supervisor_run_once(&tried, result, trouble);
    }
    build_free(&made);
    source_free(&file);
    return ok;
}

static bool check_empty_program(const build *model, const usage *limits, trouble_info *trouble)
{
    run_result result;
    if (!try_program(model, model->source->language->empty_program, limits, &result, trouble))
        return false;
    if (result.status == 0 || result.was_stopped)
        return true;
    return blame_machine(model, limits ? "run" : "build", cause_of(&result), trouble);
}

static bool check_x86(const build *made, span messages, trouble_info *trouble)
{
    if (!language_has_sanitizers(made->source->language) || !pattern_matches(X86_MESSAGE, messages))
        return true;
    run_result result;
    if (!try_program(made, X86_PROGRAM, NULL, &result, trouble))
        return false;
    return result.status == 0 ||
           trouble_set(trouble, TROUBLE_WITH_MACHINE,
                       "%s has a pragma or a header for x86, which its judge takes but this "
                       "machine's compiler cannot; leave that line out to judge it here",
                       made->source->name);
}

static bool check_compile_error(const build *made, span messages, trouble_info *trouble)
{
    const source *file = made->source;
    const run_result *run = &made->compiler;
    if (run->was_stopped || made->folder[0] == '\0')
        return true;

    /* A compiler quotes the source, which may have the same words. */
    const span lack = pattern_find(LACK_OF_ANYTHING, 0, messages);
    if (lack.length > 0 && !pattern_matches(LACK_OF_ANYTHING, file->text))
        return blame_machine(made, "build", lack, trouble);
    if (WIFSIGNALED(run->status))
        return blame_machine(made, "build", cause_of(run), trouble);
    return check_empty_program(made, NULL, trouble) && check_x86(made, messages, trouble);
}

/* Returns the shell's limit that ended a run before our own could, or NULL. */
static const char *limit_met(const run_result *run, const program *tried)
{
    const int signal = WIFSIGNALED(run->status) ? WTERMSIG(run->status) : 0;
    const double stack = program_stack_megabytes(tried);
    if (signal == SIGSEGV && stack < tried->limits.megabytes && run->used.megabytes >= stack)
        return "it filled its stack, which `ulimit -s`, `ulimit -v` or the machine keeps too small";
    const double seconds = hard_limit(RLIMIT_CPU);
    if (signal == SIGKILL && seconds > 0 && run->used.seconds >= seconds - 0.1)
        return "the shell's `ulimit -t` ended it";
    return NULL;
}

static bool check_address_space(const build *made, span messages, trouble_info *trouble)
{
    const span lack = pattern_find(LACK_OF_MEMORY, 0, messages);
    return lack.length == 0 || address_space() == 0 || blame_machine(made, "run", lack, trouble);
}

static bool check_crash(build *made, usage limits, const judgement *result, span messages,
                        trouble_info *trouble)
{
    const program tried = build_program(made, limits);
    const char *met = limit_met(&result->failure.run, &tried);
    if (met)
        return blame_machine(made, "run", span_of(met), trouble);
    if (!check_address_space(made, messages, trouble))
        return false;
    return result->first_failed > 1 || check_empty_program(made, &limits, trouble);
}

static bool check_libraries(const build *made, span messages, trouble_info *trouble)
{
    const site_info *site = site_of(made->problem);
    const span name = pattern_find(site->missing_library, 2, messages);
    return name.length == 0 ||
           trouble_set(trouble, TROUBLE_WITH_MACHINE,
                       "%s uses %.*s, which %s has but this machine lacks; do without it, or build "
                       "the file yourself and judge that command",
                       made->source->name, (int)name.length, name.at, site->name);
}

bool blame_author(build *made, usage limits, const judgement *result, trouble_info *trouble)
{
    const verdict given = result->failure.verdict;

    /* Java complains on standard output, and may then carry on. */
    if (!check_address_space(made, truncated_start(&result->failure.printed), trouble))
        return false;
    if (given != COMPILE_ERROR && given != RUNTIME_ERROR)
        return true;
    buffer text = {0};
    truncated_write(&result->failure.run.errors, &text);
    const span messages = buffer_span(&text);
    bool ok = check_libraries(made, messages, trouble);
    if (ok && given == COMPILE_ERROR)
        ok = check_compile_error(made, messages, trouble);
    else if (ok)
        ok = check_crash(made, limits, result, messages, trouble);
    buffer_free(&text);
    return ok;
}
