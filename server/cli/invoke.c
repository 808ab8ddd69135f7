#include "invoke.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "api/read/question_members.h"
#include "commands/commands.h"
#include "commands/console.h"
#include "flags.h"
#include "problems/exercise.h"

static const command *const commands[] = {
    &problems_command, &solve_command, &check_command, &tests_command, &judge_command, NULL,
};

static const struct {
    const char *name, *placeholder, *help;
} options[OPTION_COUNT] = {
    [OPTION_TIME_LIMIT] = {"time-limit", "SECONDS",
                           "of CPU a test (three times the problem's, plus 2)"},
    [OPTION_MEMORY_LIMIT] = {"memory-limit", "MB",
                             "resident at the peak (twice the problem's, plus 128)"},
    [OPTION_JSON] = {"json", NULL, "print one JSON object"},
    [OPTION_LANGUAGE] = {"language", "NAME", "c, cpp, python, pypy, java, javascript, rust or go"},
    [OPTION_SANITIZE] = {"sanitize", NULL,
                         "in C and C++, name the line of a bad index or an overflow"},
    [OPTION_ALL] = {"all", NULL, "run every test, and report a score"},
    [OPTION_SEED] = {"seed", "NUMBER", "other random tests; the edges stay"},
    [OPTION_MOVES] = {"moves", "MOVES", "other moves, such as -1,+1,*3 or +1,*2:0"},
    [OPTION_MIN] = {"min", "NUMBER", "another lowest position"},
    [OPTION_MAX] = {"max", "NUMBER", "another highest position"},
};

void invoke_print_summaries(void)
{
    for (const command *const *each = commands; *each; each++)
        printf("  %-10s%s\n", (*each)->name, (*each)->summary);
}

static int print_help(const command *chosen)
{
    printf("Usage: hideseek %s %s\n%s%s", chosen->name, chosen->usage, chosen->help,
           chosen->options ? "\n" : "");
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if ((chosen->options & (1U << id)) == 0)
            continue;
        const char *placeholder = options[id].placeholder;
        int width = printf("  --%s %s", options[id].name, placeholder ? placeholder : "");
        printf("%*s%s\n", 27 - width, "", options[id].help);
    }
    return EXIT_RIGHT;
}

static int complain_of_usage(const command *chosen)
{
    return complain("usage: hideseek %s %s", chosen->name, chosen->usage);
}

static void list_options(unsigned taken, struct option known[OPTION_COUNT + 2])
{
    *known++ = (struct option){"help", no_argument, NULL, FLAG_HELP};
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        int has_value = options[id].placeholder ? required_argument : no_argument;
        if (taken & (1U << id))
            *known++ = (struct option){options[id].name, has_value, NULL, FLAG_FIRST + (int)id};
    }
    *known = (struct option){0};
}

/* A file's name may start with a dash. */
static bool could_be_operand(const command *chosen, const char *word, int words_left)
{
    return chosen->most == INT_MAX ? access(word, F_OK) == 0 : words_left <= chosen->most;
}

static const char *find_late_option(const invocation *call, const struct option *known)
{
    for (char **word = call->operands; *word; word++) {
        const struct option *named = flag_named(*word, known);
        if (named && named->val != FLAG_HELP && !call->options[named->val - FLAG_FIRST])
            return *word;
    }
    return NULL;
}

static value value_of_option(const char *name, const char *given, const char *problems_own)
{
    return value_of_text(name, span_of(given ? given : problems_own));
}

/* The rules are read as /solve reads them. What is not given is the problem's own. */
static bool make_exercise(const invocation *call, exercise *made, error_info *error)
{
    const problem_info *problem = call->problem;
    members given = {.error = error};
    given.of[MEMBER_MOVES] = value_of_option("--moves", call->options[OPTION_MOVES], problem->moves);
    given.of[MEMBER_MIN] = value_of_option("--min", call->options[OPTION_MIN], problem->min);
    given.of[MEMBER_MAX] = value_of_option("--max", call->options[OPTION_MAX], problem->max);
    question ruled;
    return exercise_is_possible(problem, error) && question_read_rules(&given, false, &ruled) &&
           exercise_make(made, problem, &ruled, error);
}

static int run_on_problem(const command *chosen, const char *id, invocation call)
{
    error_info error;
    call.problem = problem_find(span_of(id), &error);
    if (!call.problem)
        return complain("%s; `hideseek problems` lists them all", error.detail);
    call.seed = NO_SEED;
    const value seed = value_of_option("--seed", call.options[OPTION_SEED], NULL);
    if (!value_optional_integer(&seed, 0, HS_MAX_POSITION, &call.seed, &error))
        return complain("%s", error.detail);
    exercise other;
    if (call.options[OPTION_MOVES] || call.options[OPTION_MIN] || call.options[OPTION_MAX]) {
        if (!make_exercise(&call, &other, &error))
            return complain("%s", error.detail);
        call.problem = &other.problem;
    }
    return chosen->run(&call);
}

/* argv[0] is the id, or the name of a command that takes none. */
static int read_and_run(const command *chosen, int argc, char **argv)
{
    struct option known[OPTION_COUNT + 2];
    list_options(chosen->options, known);
    invocation call = {0};
    int flag = flag_next(argc, argv, known);
    for (; flag >= FLAG_FIRST; flag = flag_next(argc, argv, known)) {
        if (optarg && span_trim(span_of(optarg)).length == 0)
            return complain("--%s must be followed by its value", options[flag - FLAG_FIRST].name);
        call.options[flag - FLAG_FIRST] = optarg ? optarg : "";
    }
    int count = argc - optind;
    call.operands = argv + optind;
    if (flag == FLAG_HELP)
        return print_help(chosen);
    if (flag == FLAG_LACKS_VALUE)
        return complain("--%s must be followed by its value", options[optopt - FLAG_FIRST].name);
    if (flag == FLAG_UNKNOWN && !could_be_operand(chosen, argv[optind], count))
        return complain("%s has no option \"%s\"; see `hideseek %s --help`", chosen->name,
                        argv[optind], chosen->name);
    if (strcmp(argv[optind - 1], "--") != 0)
        call.late_option = find_late_option(&call, known);
    if (count < chosen->fewest || count > chosen->most ||
        (call.late_option && chosen->most < INT_MAX))
        return complain_of_usage(chosen);
    return chosen->takes_id ? run_on_problem(chosen, argv[0], call) : chosen->run(&call);
}

int invoke(int argc, char **argv)
{
    const command *const *each = commands;
    while (*each && strcmp((*each)->name, argv[0]) != 0)
        each++;
    const command *chosen = *each;
    if (!chosen)
        return complain("there is no command \"%s\"; see --help", argv[0]);
    if (!chosen->takes_id)
        return read_and_run(chosen, argc, argv);
    if (argc > 1 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0))
        return print_help(chosen);
    if (argc == 1 || argv[1][0] == '-')
        return complain_of_usage(chosen);
    return read_and_run(chosen, argc - 1, argv + 1);
}
