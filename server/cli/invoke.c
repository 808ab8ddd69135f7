#include "invoke.h"

#include <limits.h>
#include <stdio.h>

#include "api/read/rules_reader.h"
#include "commands/commands.h"
#include "commands/console.h"
#include "problems/exercise.h"
#include "problems/generate/test_set.h"

static const command *const commands[] = {
    &problems_command, &solve_command, &check_command, &tests_command,
    &judge_command,    &grade_command, NULL,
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
    options_print_help(chosen->options);
    return EXIT_RIGHT;
}

static int complain_of_usage(const command *chosen)
{
    return complain("usage: hideseek %s %s", chosen->name, chosen->usage);
}

static value value_of_option(const char *name, const char *given, const char *problems_own)
{
    return value_of_text(name, span_of(given ? given : problems_own));
}

/* The rules are read as /solve reads them. What is not given is the problem's own. */
static bool make_exercise(const invocation *call, exercise *made, error_info *error)
{
    const problem_info *problem = call->problem;
    const value moves = value_of_option("--moves", call->options[OPTION_MOVES], problem->moves);
    const value min = value_of_option("--min", call->options[OPTION_MIN], problem->min);
    const value max = value_of_option("--max", call->options[OPTION_MAX], problem->max);
    question ruled = {0};
    return exercise_is_possible(problem, error) &&
           rules_read((rule_values){&moves, &min, &max}, &ruled, error) &&
           exercise_make(made, problem, &ruled.rules, error);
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

/* Returns OPTION_COUNT unless an option was given no value, or a blank one. */
static option_id find_empty_option(const given_options *given)
{
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (given->of[id] && span_trim(span_of(given->of[id])).length == 0)
            return id;
    return given->lacks_value;
}

/* Returns the first operand that spells an option which was not given before it, or NULL. */
static const char *find_late_option(const given_options *given, unsigned set)
{
    for (char **word = given->rest; *word && !given->ended_by_dashes; word++) {
        option_id id = option_spelled(*word, set);
        if (id != OPTION_COUNT && !given->of[id])
            return *word;
    }
    return NULL;
}

/* `id` is NULL for a command that takes none. The options start at `words[1]`. */
static int read_and_run(const command *chosen, const char *id, char **words)
{
    const given_options given = options_read(words, chosen->options | OPTION(HELP), NULL);
    if (given.of[OPTION_HELP])
        return print_help(chosen);
    const option_id empty = find_empty_option(&given);
    if (empty != OPTION_COUNT)
        return complain("--%s must be followed by its value", option_table[empty].name);
    int count = 0;
    while (given.rest[count])
        count++;
    if (given.unknown)
        return complain("%s has no option \"%s\"; see `hideseek %s --help`", chosen->name,
                        given.unknown, chosen->name);
    const invocation call = {.options = given.of,
                             .operands = given.rest,
                             .late_option = find_late_option(&given, chosen->options)};
    if (count < chosen->fewest || count > chosen->most ||
        (call.late_option && chosen->most < INT_MAX))
        return complain_of_usage(chosen);
    return id ? run_on_problem(chosen, id, call) : chosen->run(&call);
}

int invoke(char **words)
{
    const command *const *each = commands;
    while (*each && strcmp((*each)->name, words[0]) != 0)
        each++;
    const command *chosen = *each;
    if (!chosen)
        return complain("there is no command \"%s\"; see --help", words[0]);
    if (!chosen->takes_id)
        return read_and_run(chosen, NULL, words);
    if (words[1] && words[1][0] != '-')
        return read_and_run(chosen, words[1], words + 1);
    const bool wants_help = options_read(words, OPTION(HELP), NULL).of[OPTION_HELP] != NULL;
    return wants_help ? print_help(chosen) : complain_of_usage(chosen);
}
