#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/digits.h"
#include "cli/cpus.h"
#include "commands.h"
#include "console.h"
#include "judge/report.h"
#include "judge/runnable.h"

enum {
    USUAL_SECONDS = 2, /* for a problem whose judge publishes no limits */
    USUAL_MEGABYTES = 256,
    SANITIZERS_FACTOR = 3,
    LARGEST_LIMIT = 1000000,
};

static bool read_limit(const char *name, const char *text, double *limit)
{
    if (!text || (digits_read_decimal(text, limit) && *limit > 0 && *limit <= LARGEST_LIMIT))
        return true;
    complain("--%s must be a number above 0, up to %d, not \"%s\"", name, LARGEST_LIMIT, text);
    return false;
}

/* Unless they are given, they leave room for slow languages and machines. */
static bool read_limits(const invocation *call, report *made)
{
    const problem_info *problem = call->problem;
    const char *seconds = call->options[OPTION_TIME_LIMIT];
    const char *megabytes = call->options[OPTION_MEMORY_LIMIT];
    made->limits.seconds = 3 * (problem->seconds > 0 ? problem->seconds : USUAL_SECONDS) + 2;
    made->limits.megabytes =
        2.0 * (problem->megabytes > 0 ? problem->megabytes : USUAL_MEGABYTES) + 128;
    if (call->options[OPTION_SANITIZE]) {
        made->limits.seconds *= SANITIZERS_FACTOR;
        made->limits.megabytes *= SANITIZERS_FACTOR;
    }
    made->time_limit_was_given = seconds != NULL;
    made->memory_limit_was_given = megabytes != NULL;
    return read_limit("time-limit", seconds, &made->limits.seconds) &&
           read_limit("memory-limit", megabytes, &made->limits.megabytes);
}

static int complain_of_command(const char *name, const char *cause)
{
    struct stat file;
    bool exists = stat(name, &file) == 0;
    if (!exists && strchr(name, ' '))
        return complain("cannot run \"%s\": %s; if it is a command with arguments, write it "
                        "without the quotes",
                        name, cause);
    if (!exists)
        return complain("cannot run %s: %s", name, cause);
    if (S_ISDIR(file.st_mode))
        return complain(
            "cannot run %s, which is a folder; name the source file or the program in it", name);
    if (language_of_file(name))
        return complain("cannot run %s; a source file comes alone and last, after any options",
                        name);
    if (!strchr(name, '/') && access(name, X_OK) == 0)
        return complain("cannot run %s; for the file in this folder, write ./%s", name, name);
    return complain("cannot run %s: %s; if it is source code, give its --language", name, cause);
}

static int complain_of_compiler(const source *built, const char *cause)
{
    if (strchr(built->command[0], '/'))
        return complain(
            "cannot run what was built in %s: %s; set TMPDIR to a folder where programs "
            "may run",
            built->folder, cause);
    return complain("%s needs %s: %s; install it, as with `sudo apt install %s`, or use the "
                    "hideseek-judge image, which has every compiler",
                    built->name, built->command[0], cause, built->language->package);
}

static int complain_of(const trouble_info *trouble, const source *built, const char *command_name)
{
    if (trouble->kind != TROUBLE_STARTING)
        return complain("%s", trouble->detail);
    return built ? complain_of_compiler(built, trouble->detail)
                 : complain_of_command(command_name, trouble->detail);
}

static int print_report(const invocation *call, const report *made)
{
    buffer text = {0};
    if (call->options[OPTION_JSON])
        report_write_json(&text, made);
    else
        report_write_text(&text, made);
    return command_print(&text, made->result.failure.verdict == ACCEPTED ? EXIT_RIGHT : EXIT_WRONG);
}

static int judge_program(const invocation *call, const program *tried, const test_set *tests,
                         report *made)
{
    trouble_info trouble;
    dispatcher *runs = dispatcher_start(made->problem, tried, cpus_allowed(), &trouble);
    bool ok = runs && judgement_make(runs, made->problem, tests, &made->result);
    if (runs)
        dispatcher_stop(runs);
    return ok ? print_report(call, made) : complain_of(&trouble, made->built, tried->command[0]);
}

static int build_and_judge(const invocation *call, source *file, const test_set *tests,
                           report *made)
{
    trouble_info trouble;
    made->built = file;
    if (!source_build(file, call->problem, &trouble))
        return complain_of(&trouble, file, NULL);
    if (file->is_built)
        return judge_program(call, &(program){file->command, file->folder, made->limits}, tests,
                             made);
    made->result.failure = (outcome){.verdict = COMPILE_ERROR, .run = file->build};
    return print_report(call, made);
}

static int judge_source(const invocation *call, const test_set *tests, report *made)
{
    const char *named = call->options[OPTION_LANGUAGE];
    source file = {.name = call->operands[0],
                   .is_sanitized = call->options[OPTION_SANITIZE] != NULL};
    file.language = named ? language_named(named) : language_of_file(file.name);
    if (named && !file.language)
        return complain("there is no language \"%s\"; `hideseek judge --help` lists them", named);
    if (call->operands[1] || !file.language)
        return complain("--language and --sanitize are for one source file, which comes last");
    if (file.is_sanitized && !language_has_sanitizers(file.language))
        return complain("--sanitize is for C and C++, and %s is %s", file.name,
                        file.language->name);
    buffer text = {0};
    int status = EXIT_TROUBLE;
    if (command_read_file(file.name, MAX_SOURCE_MEGABYTES, &text)) {
        file.text = span_without_bom(buffer_span(&text));
        status = build_and_judge(call, &file, tests, made);
    }
    source_free(&file);
    buffer_free(&text);
    made->built = NULL;
    return status;
}

static bool names_source(const invocation *call)
{
    if (call->options[OPTION_LANGUAGE] || call->options[OPTION_SANITIZE])
        return true;
    const char *word = call->operands[0];
    struct stat file;
    bool is_file = stat(word, &file) == 0 && !S_ISDIR(file.st_mode);
    return is_file && !call->operands[1] && language_of_file(word) && !is_runnable(word);
}

static int run(const invocation *call)
{
    static test_set tests;
    report made = {.problem = call->problem, .seed = call->seed};
    if (!call->operands[0])
        return complain("name the program to judge, as in `hideseek judge 1697 mine.cpp`");
    if (!read_limits(call, &made) || !command_make_tests(call->problem, call->seed, &tests))
        return EXIT_TROUBLE;
    made.result.test_count = tests.inputs.count;
    made.result.runs_all = call->options[OPTION_ALL] != NULL;
    if (names_source(call))
        return judge_source(call, &tests, &made);
    if (call->late_option)
        complain("%s goes to the program; to give it to the judge, put it right after the id",
                 call->late_option);
    return judge_program(call, &(program){call->operands, NULL, made.limits}, &tests, &made);
}

const command judge_command = {
    .name = "judge",
    .usage = "ID [OPTION]... FILE, or ID [OPTION]... [--] COMMAND...",
    .summary = "test a program, and find the smallest input that breaks it",
    .help =
        "Builds the source FILE, or takes COMMAND as it is, runs that on a few hundred inputs,\n"
        "and shrinks the first that it fails. It runs as you, with no sandbox.\n"
        "Exits with 0 when it is accepted, 1 when it fails, and 2 on any trouble.\n\n"
        "  hideseek judge 1697 mine.cpp\n"
        "  hideseek judge 12851 ruby mine.rb\n",
    .takes_id = true,
    .options = OPTION(TIME_LIMIT) | OPTION(MEMORY_LIMIT) | OPTION(JSON) | OPTION(LANGUAGE) |
               OPTION(SANITIZE) | OPTION(ALL) | OPTION(SEED) | RULE_OPTIONS,
    .most = INT_MAX,
    .run = run,
};
