#include "trial_options.h"

#include "cli/cpus.h"
#include "console.h"
#include "solving.h"

enum {
    LARGEST_LIMIT = 1000000
};

static bool read_limit(const invocation *call, option_id id, double *limit)
{
    const char *text = call->options[id];
    if (!text || (digits_read_decimal(text, limit) && *limit > 0 && *limit <= LARGEST_LIMIT))
        return true;
    complain("--%s must be a number above 0, up to %d, not \"%s\"", option_table[id].name,
             LARGEST_LIMIT, text);
    return false;
}

bool trial_options_read(const invocation *call, test_set *tests, trial_settings *settings)
{
    *settings = (trial_settings){
        .problem = call->problem,
        .seed = call->seed,
        .tests = tests,
        .sanitizes = call->options[OPTION_SANITIZE] != NULL,
        .runs_all = call->options[OPTION_ALL] != NULL,
        .confines = call->options[OPTION_NO_SANDBOX] == NULL,
        .cores = cpus_allowed(),
    };
    return read_limit(call, OPTION_TIME_LIMIT, &settings->given_limits.seconds) &&
           read_limit(call, OPTION_MEMORY_LIMIT, &settings->given_limits.megabytes) &&
           make_tests(call->problem, call->seed, tests) &&
           (!call->problem->original || solve_tests(call->problem, tests, NULL, NULL));
}

bool trial_options_ask(trial_settings *settings, const language *used)
{
    toolchain *asked = &settings->toolchains[used - languages];
    if (asked->language)
        return true;
    judge_error error;
    if (toolchain_ask(asked, used, settings->confines, &error))
        return trial_options_check_hidden(settings, ".");
    complain("%s", error.detail);
    return false;
}

bool trial_options_check_hidden(const trial_settings *settings, const char *path)
{
    judge_error error;
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        if (!sandbox_check_hidden(&settings->toolchains[i].sandbox, path, &error)) {
            complain("%s", error.detail);
            return false;
        }
    }
    return true;
}

void trial_options_free(trial_settings *settings)
{
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        toolchain_free(&settings->toolchains[i]);
}
