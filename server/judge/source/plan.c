#include "plan.h"

#include <stdio.h>

#include "base/pattern.h"

#define COPY_NAME "hideseek_source"

/* They go on a line that the file already has, so that no line's number changes. */
#define JAVA_IMPORTS                                                                               \
    "import java.util.*; import java.util.function.*; import java.util.stream.*; "                 \
    "import java.math.*; import javafx.util.*; "

bool plan_has_method(const char *code, const char *method)
{
    char pattern[128];
    snprintf(pattern, sizeof pattern, "\\b%s\\b", method);
    return pattern_matches(pattern, span_of(code));
}

static bool is_in_leetcode_form(const leetcode_recipe *leetcode, const char *code,
                                const char *method)
{
    const span text = span_of(code);
    if (leetcode->form ? !pattern_matches(leetcode->form, text) : !plan_has_method(code, method))
        return false;
    return !pattern_matches(leetcode->start, text) || !pattern_matches(leetcode->reading, text);
}

static void plan_java(const char *code, build_plan *made)
{
    const code_names names = code_names_of(code, "$");
    span name = span_of(made->is_leetcode ? names.solution_class : names.main_class);
    if (name.length == 0)
        name = names.public_class.length > 0 ? names.public_class : span_of("Main");
    if (names.package.length > 0)
        text_append(made->class_name, sizeof made->class_name, "%.*s.", (int)names.package.length,
                    names.package.at);
    text_append(made->class_name, sizeof made->class_name, "%.*s", (int)name.length, name.at);
    if (names.public_class.length > 0)
        snprintf(made->copy, sizeof made->copy, "%.*s.java", (int)names.public_class.length,
                 names.public_class.at);
    if (made->is_leetcode) {
        made->imports = JAVA_IMPORTS;
        made->imports_at = names.imports_at;
    }
}

static void plan_cpp(const char *code, build_plan *made)
{
    const code_names names = code_names_of(code, "::");
    snprintf(made->class_name, sizeof made->class_name, "%s",
             names.solution_class[0] ? names.solution_class : "Solution");
}

build_plan plan_of(const language *used, const char *path, const char *code, const char *method)
{
    build_plan made = {.imports = "", .extras = ""};
    if (pattern_matches("\\btmp(file|nam)\\b", span_of(code)))
        made.extras = "hideseek_temporary.c";
    made.is_leetcode = method && is_in_leetcode_form(&used->leetcode, code, method);
    snprintf(made.copy, sizeof made.copy, COPY_NAME "%s", language_ending(used, path));
    if (language_is(used, "java"))
        plan_java(code, &made);
    else if (language_is(used, "cpp"))
        plan_cpp(code, &made);
    return made;
}
