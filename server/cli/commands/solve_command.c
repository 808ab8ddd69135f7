#include "commands.h"
#include "console.h"
#include "solving.h"

static int run(const invocation *call)
{
    problem_input input;
    if (!command_read_input(call->problem, "-", &input))
        return EXIT_ERROR;
    buffer right = {0};
    if (solve_input(call->problem, &input, &right, NULL, NULL))
        return command_print(&right, EXIT_RIGHT);
    buffer_free(&right);
    return EXIT_ERROR;
}

const command solve_command = {
    .name = "solve",
    .usage = "ID [OPTION]...",
    .summary = "answer the input on standard input",
    .help = "Reads the problem's input from standard input, and prints what its judge expects.\n\n"
            "  echo 5 17 | hideseek solve 13913\n",
    .takes_id = true,
    .options = RULE_OPTIONS,
    .run = run,
};
