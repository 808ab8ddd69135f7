#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/digits.h"
#include "cli/cpus.h"
#include "commands.h"
#include "run/report.h"
#include "shared.h"

enum {
    USUAL_SECONDS = 2, /* for a problem whose judge publishes no limits */
    USUAL_MEGABYTES = 256,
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
    const problem *row = call->row;
    const char *seconds = call->options[OPTION_TIME_LIMIT];
    const char *megabytes = call->options[OPTION_MEMORY_LIMIT];
    made->limits.seconds = 3 * (row->seconds > 0 ? row->seconds : USUAL_SECONDS) + 2;
    made->limits.megabytes = 2.0 * (row->megabytes > 0 ? row->megabytes : USUAL_MEGABYTES) + 128;
    made->time_limit_was_given = seconds != NULL;
    made->memory_limit_was_given = megabytes != NULL;
    return read_limit("time-limit", seconds, &made->limits.seconds) &&
           read_limit("memory-limit", megabytes, &made->limits.megabytes);
}

static int complain_of_start(const char *name, const char *cause)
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
        return complain("cannot run %s, which is a folder; name the program in it", name);
    if (!strchr(name, '/') && access(name, X_OK) == 0)
        return complain("cannot run %s; for the file in this folder, write ./%s", name, name);
    return complain("cannot run %s: %s; if it is source code, compile it or name its interpreter",
                    name, cause);
}

/* Has complained when it returns false. */
static bool judge_program(const program *tried, const test_set *tests, report *made)
{
    error_info error;
    dispatcher *runs = dispatcher_start(made->row, tried, cpus_allowed(), &error);
    bool ok = runs && judgement_make(runs, made->row, tests, &made->result);
    if (runs)
        dispatcher_stop(runs);
    if (!ok && error.code == NOT_FOUND)
        complain_of_start(tried->command[0], error.detail);
    else if (!ok)
        complain("%s", error.detail);
    return ok;
}

static int print_report(const report *made, bool as_json)
{
    buffer text = {0};
    if (as_json)
        report_write_json(&text, made);
    else
        report_write_text(&text, made);
    return command_print(&text, made->result.failure.verdict == ACCEPTED ? EXIT_RIGHT : EXIT_WRONG);
}

static int run(const invocation *call)
{
    static test_set tests;
    report made = {.row = call->row};
    if (!call->operands[0])
        return complain("name the program to judge, as in `hideseek judge 1697 ./mine`");
    if (!read_limits(call, &made) || !command_make_tests(call->row, &tests))
        return EXIT_TROUBLE;
    made.result.test_count = tests.inputs.count;
    if (call->late_option)
        complain("%s goes to the program; to give it to the judge, put it right after the id",
                 call->late_option);
    if (!judge_program(&(program){call->operands, NULL, made.limits}, &tests, &made))
        return EXIT_TROUBLE;
    return print_report(&made, call->options[OPTION_JSON]);
}

const command judge_command = {
    .name = "judge",
    .usage = "ID [OPTION]... [--] COMMAND...",
    .summary = "test a program, and find the smallest input that breaks it",
    .help = "Runs COMMAND on a few hundred inputs, and shrinks the first that it fails.\n"
            "It runs as you, with no sandbox, and reads each input from standard input.\n"
            "Exits with 0 when it is accepted, 1 when it fails, and 2 on any trouble.\n\n"
            "  hideseek judge 12851 python3 mine.py\n",
    .takes_id = true,
    .options = OPTION(TIME_LIMIT) | OPTION(MEMORY_LIMIT) | OPTION(JSON),
    .most = INT_MAX,
    .run = run,
};
