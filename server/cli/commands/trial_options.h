/* The options that `judge` and `grade` share. */
#pragma once

#include "commands.h"
#include "judge/trial.h"

#define TRIAL_OPTIONS                                                                              \
    (OPTION(TIME_LIMIT) | OPTION(MEMORY_LIMIT) | OPTION(JSON) | OPTION(SANITIZE) | OPTION(SEED) |  \
     OPTION(NO_SANDBOX) | RULE_OPTIONS)

/* Reads those options, and makes the tests into `tests`. On failure it has told the user why. */
bool trial_options_read(const invocation *call, test_set *tests, trial_settings *settings);

/* Asks a language's toolchain, unless that has been done. On failure it has told the user why. */
bool trial_options_ask(trial_settings *settings, const language *used);

/* Fails, and tells the user, if programs of the languages asked so far could read this path. */
bool trial_options_check_hidden(const trial_settings *settings, const char *path);

/* Frees the toolchains that were asked. */
void trial_options_free(trial_settings *settings);
