#include "plan.h"

#include <stdio.h>

#include "base/pattern.h"

#define COPY_NAME "hideseek_source"

bool plan_has_method(const char *code, const char *method)
{
    char pattern[128];
    snprintf(pattern, sizeof pattern, "\\b%s\\b", method);
    return pattern_matches(pattern, span_of(code));
}

/* Imports go on a line that the file already has, so that no line's number changes. */
static void plan_classes(const language *used, const char *code, build_plan *made)
{
    const code_names names = code_names_of(code, used->scope_separator);
    span name = span_of(made->is_leetcode ? names.solution_class : names.main_class);
    if (name.length == 0)
        name = made->is_leetcode ? span_of("Solution") : names.public_class;
    if (name.length == 0)
        name = span_of("Main");
    if (names.package.length > 0)
        text_append(made->class_name, sizeof made->class_name, "%.*s.", (int)names.package.length,
                    names.package.at);
    text_append(made->class_name, sizeof made->class_name, "%.*s", (int)name.length, name.at);
    if (names.public_class.length > 0)
        snprintf(made->copy, sizeof made->copy, "%.*s%s", (int)names.public_class.length,
                 names.public_class.at, used->endings[0]);
    if (made->is_leetcode && used->leetcode.imports) {
        made->imports = used->leetcode.imports;
        made->imports_at = names.imports_at;
    }
}

build_plan plan_of(const language *used, const char *path, const char *code, bool is_leetcode)
{
    build_plan made = {.is_leetcode = is_leetcode, .imports = "", .extras = ""};
    if (pattern_matches("\\btmp(file|nam)\\b", span_of(code)))
        made.extras = "hideseek_temporary.c";
    snprintf(made.copy, sizeof made.copy, COPY_NAME "%s", language_ending(used, path));
    if (used->scope_separator)
        plan_classes(used, code, &made);
    return made;
}
