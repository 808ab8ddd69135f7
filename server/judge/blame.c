#include "blame.h"

#include <signal.h>
#include <sys/wait.h>

#include "base/pattern.h"
#include "judge/run/folder.h"
#include "judge/run/rlimits.h"

#define X86_ERROR "(intrin|cpuid)\\.h: No such file|pragma or attribute|arch extension"
#define X86_PROGRAM "#ifndef __x86_64__\n#error\n#endif\nint main() {}"

enum {
    TIGHT_DISK_MEGABYTES = 32,
    LONGEST_CAUSE = 400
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

static bool blame_machine(const build *made, const char *task, span cause, judge_error *error)
{
    cause = span_first_characters(span_trim(cause), LONGEST_CAUSE);
    judge_fail(error, MACHINE_ERROR, "this machine cannot %s %s, so it has no verdict: %.*s", task,
               made->source->name, (int)cause.length, cause.at);
    const double room = folder_free_megabytes(made->folder);
    if (room < TIGHT_DISK_MEGABYTES) /* a linker may only crash there */
        text_append(error->detail, sizeof error->detail,
                    "; the temporary folder has only %.1f MB free, so set TMPDIR", room);
    if (address_space() > 0)
        text_append(error->detail, sizeof error->detail,
                    "; the shell's `ulimit -v` or `-d` allows only %.0f MB", address_space());
    return false;
}

/* Returns what a failed run said first. */
static span cause_of(const run_result *run)
{
    span messages = span_trim(truncated_start(&run->errors));
    span line = span_take_line(&messages);
    if (line.length == 0 && WIFSIGNALED(run->status))
        line = span_of(strsignal(WTERMSIG(run->status)));
    return line.length > 0 ? line : span_of("it failed with no message");
}

/* Builds a small program as `model` was built, and runs it if it `runs`. `result` gets the last of
 * those steps. */
static bool try_program(const build *model, const char *text, bool runs, run_result *result,
                        judge_error *error)
{
    source file = {.name = "a known good program", .language = model->source->language};
    build made = {.source = &file,
                  .problem = model->problem,
                  .checks = model->checks,
                  .limits = model->limits,
                  .toolchain = model->toolchain,
                  .is_confined = model->is_confined};
    bool ok = source_take(&file, span_of(text), error) && build_make(&made, error);
    *result = made.compiler;
    if (made.is_built)
        result->status = 0;
    if (ok && made.is_built && runs) {
        const program_spec program = build_program(&made);
        ok = supervisor_run_once(&program, NO_INPUT, result, NULL, error);
    }
    build_free(&made);
    source_free(&file);
    return ok;
}

/* A good program prints nothing. Java may complain of memory on standard output, and carry on. */
static bool went_well(const run_result *result, bool runs)
{
    return result->status == 0 && (!runs || result->output_length == 0);
}

static bool check_good_program(const build *model, bool runs, judge_error *error)
{
    const char *text = model->source->language->good_program;
    run_result result;
    if (!try_program(model, text, runs, &result, error))
        return false;
    if (went_well(&result, runs) || (result.was_stopped && !result.had_too_many_tasks))
        return true;
    blame_machine(model, runs ? "run" : "build", cause_of(&result), error);
    build unconfined = *model;
    unconfined.is_confined = false;
    if (model->is_confined && try_program(&unconfined, text, runs, &result, &(judge_error){0}) &&
        went_well(&result, runs))
        text_append(error->detail, sizeof error->detail,
                    "; the toolchain works only outside the sandbox, so " NO_SANDBOX_ADVICE);
    return false;
}

bool blame_check_toolchain(const build *planned, judge_error *error)
{
    const toolchain *asked = planned->toolchain;
    if (asked->is_missing)
        return judge_fail(
            error, MACHINE_ERROR,
            "%s needs %s, which is not on PATH; install it, as with `sudo apt install "
            "%s`, or use the hideseek-judge image, which has every compiler",
            planned->source->name, asked->language->command, asked->language->package);
    if (asked->asking.status == 0)
        return true;

    /* A version manager explains itself over several lines. */
    char said[2 * LONGEST_CAUSE] = "";
    span rest = truncated_start(&asked->asking.errors);
    for (span word = span_take_word(&rest); word.length > 0; word = span_take_word(&rest))
        text_append(said, sizeof said, " %.*s", (int)word.length, word.at);
    return blame_machine(planned, "build", said[0] ? span_of(said) : cause_of(&asked->asking),
                         error);
}

static bool check_x86(const build *made, span fatal, judge_error *error)
{
    if (!made->source->language->is_c_family || !pattern_matches(X86_ERROR, fatal))
        return true;
    run_result result;
    if (!try_program(made, X86_PROGRAM, false, &result, error))
        return false;
    return result.status == 0 ||
           judge_fail(error, MACHINE_ERROR,
                      "%s has a pragma or a header for x86, which its site takes but this "
                      "machine's compiler cannot; leave that line out to judge it here",
                      made->source->name);
}

/* Returns the shell's limit that may have ended a run before our own could, or NULL. */
static const char *limit_met(const run_result *run, const program_spec *program)
{
    const int signal = WIFSIGNALED(run->status) ? WTERMSIG(run->status) : 0;
    const double stack = program_stack_megabytes(program);
    if (signal == SIGSEGV && stack < program->limits.megabytes && run->used.megabytes >= stack)
        return "it filled its stack, which `ulimit -s`, `ulimit -v` or the machine keeps too small";
    const double seconds = hard_limit(RLIMIT_CPU);
    if (signal == SIGKILL && seconds > 0 && run->used.seconds >= seconds - 0.1)
        return "the shell's `ulimit -t` ended it";
    if (address_space() > 0 && address_space() < program->limits.megabytes)
        return "it crashed, and had less memory than its limit";
    return NULL;
}

static bool check_run(build *made, const judgement *result, judge_error *error)
{
    const bool has_crashed = result->failure.verdict == RUNTIME_ERROR;
    const program_spec program = build_program(made);
    const char *met = has_crashed && !result->failure.run.was_stopped
                          ? limit_met(&result->failure.run, &program)
                          : NULL;
    if (met)
        return blame_machine(made, "run", span_of(met), error);
    const bool is_in_doubt = address_space() > 0 || (has_crashed && result->first_failed == 1);
    return !is_in_doubt || check_good_program(made, true, error);
}

static bool check_features(const build *made, span fatal, judge_error *error)
{
    const site_info *site = site_of(made->problem);
    for (const site_feature *each = site->features; each->error; each++) {
        if (!pattern_matches(each->error, fatal) ||
            pattern_matches(each->unless, span_of(made->source->code)))
            continue;
        const span name = each->name ? span_of(each->name) : pattern_find(each->error, 2, fatal);
        return judge_fail(error, each->name ? FILE_ERROR : MACHINE_ERROR,
                          "%s uses %.*s, which %s has but this judge lacks; %s", made->source->name,
                          (int)name.length, name.at, site->name, each->advice);
    }
    return true;
}

bool blame_check_verdict(build *made, const judgement *result, judge_error *error)
{
    const verdict given = result->failure.verdict;
    if (given == ACCEPTED)
        return true;
    const bool has_run = given != COMPILE_ERROR;
    buffer messages = {0};
    if (given == COMPILE_ERROR || given == RUNTIME_ERROR)
        truncated_write(&result->failure.run.errors, &messages);
    const span fatal =
        language_fatal_error(made->source->language, buffer_span(&messages), has_run);
    bool stands = check_features(made, fatal, error);
    if (stands && has_run)
        stands = check_run(made, result, error);
    else if (stands && !made->compiler.was_stopped && made->folder[0] != '\0')
        stands = check_good_program(made, false, error) && check_x86(made, fatal, error);
    buffer_free(&messages);
    return stands;
}
