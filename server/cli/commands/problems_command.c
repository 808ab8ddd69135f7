#include "commands.h"
#include "console.h"

static int run(const invocation *call)
{
    (void)call;
    buffer list = {0};
    for (const problem_info *problem = problems; problem->id; problem++)
        buffer_printf(&list, "%-14s %s: %s\n", problem->id, problem->title, problem->summary);
    return command_print(&list, EXIT_RIGHT);
}

const command problems_command = {
    .name = "problems",
    .usage = "",
    .summary = "list the problems",
    .help = "Lists the problems and their IDs. A bare number as an ID is Baekjoon's.\n",
    .run = run,
};
