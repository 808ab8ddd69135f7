/* The options that `judge` and `grade` share. */
#pragma once

#include "commands.h"
#include "judge/trial.h"

#define TRIAL_OPTIONS                                                                              \
    (OPTION(TIME_LIMIT) | OPTION(MEMORY_LIMIT) | OPTION(JSON) | OPTION(SANITIZE) | OPTION(SEED) |  \
     RULE_OPTIONS)

/* Reads those options, and makes the tests into `tests`. On failure it has told the user why. */
bool trial_options_read(const invocation *call, test_set *tests, trial_settings *settings);
