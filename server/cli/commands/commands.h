/* The commands, each in the file of its name. None needs a server, or reads its settings. */
#pragma once

#include "cli/options.h"
#include "problems/problems.h"

typedef struct {
    const problem_info *problem; /* with any other rules; NULL for a command that takes no id */
    int64_t seed;                /* or NO_SEED */
    const char *const *options;  /* by option_id; NULL when not given */
    char **operands;             /* those after the id; they end in NULL */
    const char *late_option;     /* an operand that spells an option, or NULL */
} invocation;

typedef struct {
    const char *name, *usage, *summary, *help;
    bool takes_id;
    unsigned options;
    int fewest, most;                   /* operands */
    int (*run)(const invocation *call); /* returns the exit status */
} command;

extern const command problems_command, solve_command, check_command, tests_command, judge_command,
    grade_command;
