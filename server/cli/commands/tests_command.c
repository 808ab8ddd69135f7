#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/signals.h"
#include "commands.h"
#include "console.h"
#include "judge/report/report.h"
#include "solving.h"

typedef struct {
    char text[PATH_MAX + 64];
} file_path;

static file_path path_of(const char *folder, const char *name, const char *ending)
{
    file_path path;
    snprintf(path.text, sizeof path.text, "%s/%s.%s", folder, name, ending);
    return path;
}

static bool make_empty_folder(const char *path, bool *is_new)
{
    *is_new = mkdir(path, 0777) == 0;
    DIR *folder = *is_new || errno == EEXIST ? opendir(path) : NULL;
    if (!folder) {
        complain("cannot use the folder %s: %s", path, strerror(errno));
        return false;
    }
    bool is_empty = true;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        is_empty &= strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
    closedir(folder);
    if (!is_empty)
        complain("%s has files in it; name a new or an empty folder", path);
    return is_empty;
}

static bool write_file(file_path path, const buffer *text)
{
    if (!text->failed && file_create(path.text, buffer_span(text)))
        return true;
    complain("cannot write %s: %s; no tests were kept", path.text, strerror(errno));
    return false;
}

static bool is_interrupted(const sigset_t *stop_signals)
{
    sigset_t pending;
    sigpending(&pending);
    sigandset(&pending, &pending, stop_signals);
    return !sigisemptyset(&pending);
}

typedef struct {
    const invocation *call;
    const test_set *tests;
    const sigset_t *stop_signals;
} test_writer;

static bool write_test(const void *context, size_t index, const buffer *right)
{
    const test_writer *self = context;
    const char *folder = self->call->operands[0];
    const char *name = self->tests->names[index];
    buffer input = {0};
    input_write(self->call->problem, &self->tests->inputs.of[index], &input);
    const bool ok = !is_interrupted(self->stop_signals) &&
                    write_file(path_of(folder, name, "in"), &input) &&
                    write_file(path_of(folder, name, "out"), right);
    buffer_free(&input);
    return ok;
}

static int write_all(const invocation *call, const test_set *tests, const sigset_t *stop_signals)
{
    const test_writer writing = {call, tests, stop_signals};
    if (!solve_tests(call->problem, tests, write_test, &writing))
        return EXIT_ERROR;
    buffer text = {0};
    buffer_printf(&text, "Wrote %zu tests.\n", tests->inputs.count);
    report_write_options(&text, call->problem, call->seed);
    return command_print(&text, EXIT_RIGHT);
}

static void remove_all(const test_set *tests, const char *folder, bool folder_is_new)
{
    for (size_t i = 0; i < tests->inputs.count; i++) {
        unlink(path_of(folder, tests->names[i], "in").text);
        unlink(path_of(folder, tests->names[i], "out").text);
    }
    if (folder_is_new)
        rmdir(folder);
}

/* A signal is held back until no part of a set is left. */
static int run(const invocation *call)
{
    static test_set tests;
    const char *folder = call->operands[0];
    bool is_new = false;
    if (!make_tests(call->problem, call->seed, &tests) || !make_empty_folder(folder, &is_new))
        return EXIT_ERROR;
    const sigset_t stop_signals = signals_that_stop();
    sigprocmask(SIG_BLOCK, &stop_signals, NULL);
    int status = write_all(call, &tests, &stop_signals);
    if (status != EXIT_RIGHT)
        remove_all(&tests, folder, is_new);
    sigprocmask(SIG_UNBLOCK, &stop_signals, NULL);
    return status;
}

const command tests_command = {
    .name = "tests",
    .usage = "ID [OPTION]... FOLDER",
    .summary = "write the tests as files",
    .help = "Writes the tests that `hideseek judge` uses, as NAME.in and NAME.out.\n"
            "FOLDER is made if it is missing, and must be empty.\n",
    .takes_id = true,
    .options = OPTION(SEED) | RULE_OPTIONS,
    .fewest = 1,
    .most = 1,
    .run = run,
};
