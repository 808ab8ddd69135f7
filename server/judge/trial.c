#include "trial.h"

#include <unistd.h>

#include "blame.h"
#include "judge/source/form.h"

static void begin(trial *self)
{
    const trial_settings *settings = self->settings;
    self->limits = site_default_limits(settings->problem, self->source.language,
                                       self->build.checks != CHECK_NOTHING);
    if (settings->given_limits.seconds > 0)
        self->limits.seconds = settings->given_limits.seconds;
    if (settings->given_limits.megabytes > 0)
        self->limits.megabytes = settings->given_limits.megabytes;
    self->result = (judgement){.runs_all = settings->runs_all,
                               .test_count = settings->tests->inputs.count,
                               .progress_prefix = self->progress_prefix};
}

static bool run_tests(trial *self, program_spec program, judge_error *error)
{
    const trial_settings *settings = self->settings;
    dispatcher *runs = dispatcher_start(settings->problem, &program, settings->cores, error);
    if (!runs)
        return false;
    bool ok = judgement_make(runs, settings->problem, settings->tests, &self->result);
    dispatcher_stop(runs);
    return ok;
}

static sanitizers checks_for(const trial_settings *settings, const language *used)
{
    if (settings->sanitizes && used->is_c_family)
        return CHECK_ALL;
    const bool site_checks =
        settings->problem->site == SITE_LEETCODE && used->leetcode.is_sanitized;
    return site_checks ? CHECK_AS_LEETCODE : CHECK_NOTHING;
}

bool trial_of_source(trial *self, const char *path, const language *used, judge_error *error)
{
    const problem_info *problem = self->settings->problem;
    self->source = (source){.name = path, .language = used};
    self->build = (build){.source = &self->source,
                          .problem = problem,
                          .checks = checks_for(self->settings, used),
                          .toolchain = &self->settings->toolchains[used - languages],
                          .is_confined = self->settings->confines};
    begin(self);
    self->build.limits = self->limits;
    if (!source_read(&self->source, error) || !blame_check_toolchain(&self->build, error) ||
        !form_build(&self->build, &self->source, span_of(problem->sample_input), error))
        return false;
    if (!self->build.is_built)
        self->result.failure = (outcome){.verdict = COMPILE_ERROR, .run = self->build.compiler};
    else if (!run_tests(self, build_program(&self->build), error))
        return build_explain_start(&self->build, error);
    return blame_check_verdict(&self->build, &self->result, error);
}

bool trial_of_command(trial *self, char **command, judge_error *error)
{
    begin(self);
    const program_spec program = {ROLE_COMMAND, command, environ, self->limits,
                                  .file_megabytes = RUN_FOLDER_MEGABYTES};
    return run_tests(self, program, error);
}

void trial_free(trial *self)
{
    build_free(&self->build);
    source_free(&self->source);
}
