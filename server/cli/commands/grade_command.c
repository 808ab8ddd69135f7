#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/pattern.h"
#include "console.h"
#include "file_list.h"
#include "judge/report/report.h"
#include "judge/report/sheet.h"
#include "trial_options.h"

static bool judge_file(const listed_file *file, trial *judged, judge_error *error)
{
    const char *path = file->path;
    const language *used = language_of_file(path);
    struct stat status;

    /* The files in a folder that cannot be read have no rows, so the sheet is not whole. */
    if (file->error != 0)
        return judge_fail(error, MACHINE_ERROR, "cannot read %s: %s", path, strerror(file->error));
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return judge_fail(error, FILE_ERROR, "%s is %s", path,
                          S_ISDIR(status.st_mode) ? "a link to a folder, which is not followed"
                                                  : "not a regular file");
    if (file->leads_out)
        return judge_fail(
            error, FILE_ERROR,
            "%s is a link out of its folder; to judge what it leads to, name it as a path", path);
    if (!used && pattern_matches("\\.(zip|tar|tgz|gz|7z|rar)$", span_of(path)))
        return judge_fail(error, FILE_ERROR, "it is an archive; unpack it, and name its folder");
    if (!used)
        return judge_fail(error, FILE_ERROR, "its ending is not one of %s",
                          language_endings().text);
    return trial_of_source(judged, path, used, error);
}

/* A sheet has no place for the rules and the seed that its scores depend on. */
static void print_options(const trial_settings *settings)
{
    buffer text = {0};
    report_write_options(&text, settings->problem, settings->seed);
    fwrite(buffer_span(&text).at, 1, text.length, stderr);
    buffer_free(&text);
}

/* Prints each row as soon as it is known, so that an interrupted run keeps those before. */
static int grade_all(const trial_settings *settings, sheet_form form, const buffer *files)
{
    const size_t count = BUFFER_COUNT(files, listed_file);
    size_t verdicts = 0;
    size_t machine_faults = 0;
    judge_error error = {0};
    buffer text = {0};
    if (form == SHEET_CSV)
        print_options(settings);
    sheet_write_head(&text, form);
    for (size_t i = 0; i < count; i++) {
        const listed_file *file = &BUFFER_ITEMS(files, listed_file)[i];
        char prefix[64];
        snprintf(prefix, sizeof prefix, "File %zu of %zu. ", i + 1, count);
        trial judged = {.settings = settings, .progress_prefix = prefix};
        const bool has_verdict = judge_file(file, &judged, &error);
        verdicts += has_verdict;
        machine_faults += !has_verdict && error.kind != FILE_ERROR;
        sheet_write_row(&text, form, file->path, &judged, has_verdict ? NULL : error.detail);
        trial_free(&judged);
        if (command_print(&text, EXIT_RIGHT) != EXIT_RIGHT)
            return EXIT_ERROR;
    }
    if (verdicts == 0)
        return complain("no file could be judged; for %s, %s",
                        BUFFER_ITEMS(files, listed_file)[count - 1].path, error.detail);
    if (machine_faults == 0)
        return EXIT_RIGHT;
    return complain(
        "%zu of %zu could not be judged, through no fault of the author's; see the rows",
        machine_faults, count);
}

/* Every toolchain is asked first, since any of them could open the folder of any file. */
static bool prepare_toolchains(trial_settings *settings, const buffer *list)
{
    const listed_file *files = BUFFER_ITEMS(list, listed_file);
    for (size_t i = 0; i < BUFFER_COUNT(list, listed_file); i++) {
        const language *used = language_of_file(files[i].path);
        if (used && !trial_options_ask(settings, used))
            return false;
    }
    for (size_t i = 0; i < BUFFER_COUNT(list, listed_file); i++)
        if (!files[i].leads_out && !trial_options_check_hidden(settings, files[i].path))
            return false;
    return true;
}

static int run(const invocation *call)
{
    static test_set tests;
    const bool as_csv = call->options[OPTION_CSV] != NULL;
    const bool as_json = call->options[OPTION_JSON] != NULL;
    if (as_csv && as_json)
        return complain("give --csv or --json, not both");
    if (call->late_option)
        return complain("%s must come right after the id, before the paths", call->late_option);
    trial_settings settings;
    if (!trial_options_read(call, &tests, &settings))
        return EXIT_ERROR;
    settings.runs_all = true;

    const sheet_form form = as_csv ? SHEET_CSV : as_json ? SHEET_JSON : SHEET_TABLE;
    buffer files = {0};
    int status = EXIT_ERROR;
    if (!file_list_make(&files, call->operands))
        complain("out of memory");
    else if (files.length == 0)
        complain("there are no files to grade in %s", call->operands[0]);
    else if (prepare_toolchains(&settings, &files))
        status = grade_all(&settings, form, &files);
    trial_options_free(&settings);
    file_list_free(&files);
    return status;
}

const command grade_command = {
    .name = "grade",
    .usage = "ID [OPTION]... PATH...",
    .summary = "score many source files, with a row for each",
    .help = "Judges each source file on every test. A folder stands for all the files under it.\n"
            "Each compiler and run is confined to a folder of its own.\n"
            "Exits with 2 if no file could be judged or the machine was at fault, else 0.\n\n"
            "  hideseek grade 1697 --csv class >scores.csv\n",
    .takes_id = true,
    .options = TRIAL_OPTIONS | OPTION(CSV),
    .fewest = 1,
    .most = INT_MAX,
    .run = run,
};
