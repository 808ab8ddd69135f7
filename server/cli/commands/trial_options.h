/* The options that `judge` and `grade` share. */
#pragma once

#include "commands.h"
#include "judge/trial.h"

#define TRIAL_OPTIONS                                                                              \
    (OPTION(TIME_LIMIT) | OPTION(MEMORY_LIMIT) | OPTION(JSON) | OPTION(SANITIZE) | OPTION(SEED) |  \
     OPTION(NO_SANDBOX) | RULE_OPTIONS)

/* Reads those options, and makes the tests into `tests`. On failure it has told the user why. */
bool trial_options_read(const invocation *call, test_set *tests, trial_settings *settings);

/* Opens the sandbox and puts it into the settings, unless the user turned it off. On failure it has
 * told the user why. Free the sandbox either way. */
bool trial_options_confine(const invocation *call, sandbox *opened, trial_settings *settings);

/* Fails, and tells the user, if confined programs could read this path. */
bool trial_options_hide(const trial_settings *settings, const char *path);
