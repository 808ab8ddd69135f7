#include "commands.h"
#include "console.h"
#include "game/verdict.h"
#include "solving.h"

static int check(const problem_info *problem, const problem_input *input, span printed)
{
    buffer right = {0};
    fault_list faults;
    const bool ok = solve_input(problem, input, &right, &printed, &faults);
    buffer_free(&right);
    if (!ok)
        return EXIT_ERROR;
    buffer verdict = {0};
    verdict_write_text(&verdict, &faults);
    return command_print(&verdict, faults.count == 0 ? EXIT_RIGHT : EXIT_WRONG);
}

static int run(const invocation *call)
{
    const char *input_path = call->operands[0];
    const char *output_path = call->operands[1];
    if (strcmp(input_path, "-") == 0 && strcmp(output_path, "-") == 0)
        return complain("only one of INPUT and OUTPUT can be standard input");
    problem_input input;
    if (!command_read_input(call->problem, input_path, &input))
        return EXIT_ERROR;
    buffer printed = {0};
    int status = EXIT_ERROR;
    if (command_read_file(output_path, &printed))
        status = check(call->problem, &input, buffer_span(&printed));
    buffer_free(&printed);
    return status;
}

const command check_command = {
    .name = "check",
    .usage = "ID [OPTION]... INPUT OUTPUT [ANSWER]",
    .summary = "say whether an output is right",
    .help = "Judges the file OUTPUT as an answer to the file INPUT. Either may be - for standard "
            "input.\n"
            "ANSWER is ignored, so that this can be another tool's checker.\n"
            "Exits with 0 when it is right, 1 when it is wrong, and 2 on any other error.\n",
    .takes_id = true,
    .options = RULE_OPTIONS,
    .fewest = 2,
    .most = 3,
    .run = run,
};
