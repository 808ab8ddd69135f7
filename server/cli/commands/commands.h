/* The commands, each in the file of its name. None needs a server, or reads its settings. */
#pragma once

#include "problems/problems.h"

typedef enum {
    OPTION_TIME_LIMIT,
    OPTION_MEMORY_LIMIT,
    OPTION_JSON,
    OPTION_LANGUAGE,
    OPTION_SANITIZE,
    OPTION_ALL,
    OPTION_SEED,
    OPTION_MOVES,
    OPTION_MIN,
    OPTION_MAX,
    OPTION_COUNT
} option_id;

/* Sets of options. */
#define OPTION(id) (1U << OPTION_##id)
#define RULE_OPTIONS (OPTION(MOVES) | OPTION(MIN) | OPTION(MAX))

typedef struct {
    const problem_info *problem; /* with any other rules; NULL for a command that takes no id */
    int64_t seed;       /* or NO_SEED */
    const char *options[OPTION_COUNT]; /* NULL when not given, and "" for a switch that is */
    char **operands;                   /* those after the id; they end in NULL */
    const char *late_option;           /* an operand that spells an option, or NULL */
} invocation;

typedef struct {
    const char *name, *usage, *summary, *help;
    bool takes_id;
    unsigned options;
    int fewest, most;                   /* operands */
    int (*run)(const invocation *call); /* returns the exit status */
} command;

extern const command problems_command, solve_command, check_command, tests_command, judge_command;
