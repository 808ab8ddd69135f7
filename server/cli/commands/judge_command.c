#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "console.h"
#include "judge/report/report.h"
#include "trial_options.h"

/* The system's reason helps with a program or a script, but not with a source file. */
static bool is_meant_to_run(const char *path)
{
    buffer start = {0};
    file_read(path, 0, &start);
    const bool is_program =
        span_starts(buffer_span(&start), "\177ELF") || span_starts(buffer_span(&start), "#!");
    buffer_free(&start);
    return is_program || !strchr(strrchr(path, '/'), '.');
}

static int complain_of_command(const char *id, const char *name, const char *cause)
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
        return complain("cannot run %s, which is a folder; name the source file or the program in "
                        "it, or use `hideseek grade`",
                        name);
    const bool was_started = strchr(name, '/') && is_meant_to_run(name);
    if (!strpbrk(name, "/.") && access(name, X_OK) == 0)
        return complain("cannot run %s; for the file in this folder, write ./%s", name, name);
    return complain(
        "cannot run %s%s%s; a source file must end in one of %s, or have its --language; "
        "for any other, give the command that runs it, as in `hideseek judge %s java -jar "
        "mine.jar` or `hideseek judge %s ./a.out`",
        name, was_started ? ": " : "", was_started ? cause : "", language_endings().text, id, id);
}

static int print_report(const invocation *call, const trial *judged)
{
    buffer text = {0};
    if (call->options[OPTION_JSON]) {
        buffer_puts(&text, "{");
        report_write_json(&text, judged);
        buffer_puts(&text, "}\n");
    } else {
        report_write_text(&text, judged);
    }
    return command_print(&text,
                         judged->result.failure.verdict == ACCEPTED ? EXIT_RIGHT : EXIT_WRONG);
}

/* Neither its mode nor the words after it make such a file a command, which is not confined. */
static bool is_source_file(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && !S_ISDIR(file.st_mode) && language_of_file(path);
}

static int judge_source(const invocation *call, trial_settings *settings, trial *judged)
{
    const char *path = call->operands[0];
    const char *named = call->options[OPTION_LANGUAGE];
    const language *used = named ? language_named(named) : language_of_file(path);
    if (named && !used)
        return complain("there is no language \"%s\"; `hideseek judge --help` lists them", named);
    if (!used || (call->operands[1] && !is_source_file(path)))
        return complain("--language and --sanitize are for one source file, which comes last");
    if (call->operands[1])
        return complain("%s is a source file, so it must come alone and last; put options right "
                        "after the id, and give several files to `hideseek grade`",
                        path);
    if (settings->sanitizes && !used->is_c_family)
        return complain("--sanitize is for C and C++, and %s is %s", path, used->name);
    if (!trial_options_ask(settings, used) || !trial_options_check_hidden(settings, path))
        return EXIT_ERROR;
    judge_error error;
    if (!trial_of_source(judged, path, used, &error))
        return complain("%s", error.detail);
    return print_report(call, judged);
}

static int judge_words(const invocation *call, trial *judged)
{
    if (call->late_option)
        complain("%s goes to the program; to give it to the judge, put it right after the id",
                 call->late_option);
    judge_error error;
    if (trial_of_command(judged, call->operands, &error))
        return print_report(call, judged);
    if (error.kind == START_ERROR)
        return complain_of_command(call->problem->id, call->operands[0], error.detail);
    return complain("%s", error.detail);
}

static int run(const invocation *call)
{
    static test_set tests;
    trial_settings settings;
    if (!call->operands[0])
        return complain("name the program to judge, as in `hideseek judge 1697 mine.cpp`");
    if (!trial_options_read(call, &tests, &settings))
        return EXIT_ERROR;
    trial judged = {.settings = &settings};
    const bool names_source = call->options[OPTION_LANGUAGE] || call->options[OPTION_SANITIZE] ||
                              is_source_file(call->operands[0]);
    const int status =
        names_source ? judge_source(call, &settings, &judged) : judge_words(call, &judged);
    trial_free(&judged);
    trial_options_free(&settings);
    return status;
}

const command judge_command = {
    .name = "judge",
    .usage = "ID [OPTION]... FILE, or ID [OPTION]... [--] COMMAND...",
    .summary = "test a program, and find the smallest input that breaks it",
    .help =
        "Builds the source FILE, or takes COMMAND as it is, runs that on a few hundred inputs,\n"
        "and shrinks the first that it fails. A source file is confined, and a command is not.\n"
        "Exits with 0 when it is accepted, 1 when it fails, and 2 on any other error.\n\n"
        "  hideseek judge 1697 mine.cpp\n"
        "  hideseek judge 12851 ruby mine.rb\n",
    .takes_id = true,
    .options = TRIAL_OPTIONS | OPTION(LANGUAGE) | OPTION(ALL),
    .most = INT_MAX,
    .run = run,
};
