#include "form.h"

#include "base/pattern.h"

static bool may_have_form(const source *file, const char *method)
{
    const char *form = file->language->leetcode.form;
    if (!method)
        return false;
    return form ? pattern_matches(form, span_of(file->code)) : plan_has_method(file->code, method);
}

/* Without LeetCode's imports, a file in its form may well fail as a program. */
static bool explains_failure(const build *made)
{
    const source *file = made->source;
    if (!file->language->leetcode.steps.build)
        return false;
    return plan_has_method(file->code, made->problem->method) ||
           (made->is_built && pattern_matches("\\bSolution\\b", span_of(file->code)));
}

/* A file that is seen to read its input is a program. So is one that fails before that, unless the
 * form would explain it, so that its author sees its own error. */
static bool try_as_program(build *made, span input, bool *is_program, judge_error *error)
{
    run_result run = {0};
    if (!build_make(made, error))
        return false;
    const program_spec program = build_program(made);
    if (made->is_built && !supervisor_run_once(&program, input, &run, NULL, error))
        return build_explain_start(made, error);
    const bool has_failed = !made->is_built || run.status != 0;
    *is_program = run.read_input || (has_failed && !explains_failure(made));
    return true;
}

bool form_build(build *made, source *file, span input, judge_error *error)
{
    if (!may_have_form(file, made->problem->method))
        return build_make(made, error);
    if (pattern_matches(file->language->leetcode.start, span_of(file->code))) {
        const build planned = *made;
        bool is_program = false;
        const bool ok = try_as_program(made, input, &is_program, error);
        if (!ok || is_program)
            return ok;
        build_free(made);
        *made = planned;
    }
    file->plan = plan_of(file->language, file->name, file->code, true);
    return build_make(made, error);
}
