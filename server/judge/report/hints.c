#include "hints.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/pattern.h"

#define FILE_NOT_FOUND "[Nn]o such file|FileNotFound|NoSuchFile|ENOENT"
#define DATA_FILE_NAME "\\.(txt|in|inp|dat)[\"']"
#define LOCAL_ONLY_GUARD "ONLINE_JUDGE|#ifdef"
#define DENIAL "[Pp]ermission ?[Dd]enied|[Oo]peration not permitted|AccessDenied|EACCES|EPERM"
#define OUTSIDE_PATH "[\"'](\\.\\./|/(tmp|var|home|root|dev/shm)/)"
#define VOID_MAIN "\\bvoid\\s+main\\b"
#define PYTHON_2_PRINT "^\\s*print +[[:alnum:]_]"
#define PYTHON_2_CLASS "\\bclass +Solution *\\( *object *\\)"
#define SINGLE_SLASH "[^/]/[^/]"

/* A program that crashed before it read, and said why, did not fail for want of a file. */
static bool may_want_a_file(const source *file, span messages)
{
    if (messages.length > 0)
        return pattern_matches(FILE_NOT_FOUND, messages);
    if (!file)
        return true;
    return pattern_matches(DATA_FILE_NAME, span_of(file->uncommented)) &&
           !pattern_matches(LOCAL_ONLY_GUARD, span_of(file->uncommented));
}

static bool lies_beside(const source *file, span name, const char *ending)
{
    const char *slash = strrchr(file->name, '/');
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%.*s%.*s%s", slash ? (int)(slash + 1 - file->name) : 0, file->name,
             (int)name.length, name.at, ending);
    return strcmp(path, file->name) != 0 && access(path, F_OK) == 0;
}

static void hint_at_neighbour(buffer *out, const source *file, span messages)
{
    const span name = pattern_find(file->language->missing_file, 1, messages);
    const char *const endings[] = {"", file->language->endings[0]};
    for (size_t i = 0; name.length > 0 && i < sizeof endings / sizeof *endings; i++) {
        if (!lies_beside(file, name, endings[i]))
            continue;
        buffer_printf(out,
                      "%.*s%s lies beside the source, but a judge gets only the one file. "
                      "Paste it in.\n",
                      (int)name.length, name.at, endings[i]);
        return;
    }
}

static bool lacks_solution_class(const source *file, const char *method)
{
    const leetcode_recipe *leetcode = &file->language->leetcode;
    return method && leetcode->steps.build && plan_has_method(file->code, method) &&
           !pattern_matches(leetcode->form, span_of(file->code));
}

static bool was_denied(const source *file, const run_result *run, span messages)
{
    if (WIFSIGNALED(run->status) && WTERMSIG(run->status) == SIGSYS)
        return true;
    return pattern_matches(DENIAL, messages) ||
           (pattern_matches(OUTSIDE_PATH, span_of(file->uncommented)) &&
            !pattern_matches(LOCAL_ONLY_GUARD, span_of(file->uncommented)));
}

/* LeetCode's template for Python 2 is valid Python 3 too, and then only a division differs. */
static bool may_be_python_2(const source *file, verdict given, span messages)
{
    const span code = span_of(file->code);
    if (pattern_matches(PYTHON_2_ERROR, messages))
        return true;
    if (given == COMPILE_ERROR)
        return pattern_matches(PYTHON_2_PRINT, code) && pattern_matches("^SyntaxError", messages);
    return pattern_matches(PYTHON_2_CLASS, code) && pattern_matches(SINGLE_SLASH, code);
}

static bool returned_at_random(const source *file, const outcome *failure)
{
    return failure->verdict == RUNTIME_ERROR && WIFEXITED(failure->run.status) &&
           failure->run.errors.length == 0 && file->language->is_c_family &&
           pattern_matches(VOID_MAIN, span_of(file->code));
}

static void hint_by_source(buffer *out, const trial *judged, span messages)
{
    const source *file = &judged->source;
    const outcome *failure = &judged->result.failure;
    hint_at_neighbour(out, file, messages);
    if (judged->build.is_confined && was_denied(file, &failure->run, messages))
        buffer_puts(out,
                    "A judged program may use files only in its own folder, and may not change "
                    "a file's mode, signal another process or open a connection.\n");
    if (returned_at_random(file, failure))
        buffer_puts(out, "A void main exits with any status. Write int main, and return 0.\n");
    if (!failure->run.read_input && lacks_solution_class(file, judged->settings->problem->method))
        buffer_puts(out, "It was run as a program. LeetCode calls this method in a class named "
                         "Solution, and so does this judge.\n");
    if (may_be_python_2(file, failure->verdict, messages))
        buffer_puts(out, "This looks like Python 2, but it is judged as Python 3. A / between "
                         "whole numbers is // now.\n");
}

void hints_write(buffer *out, const trial *judged)
{
    const source *file = judged->source.language ? &judged->source : NULL;
    const outcome *failure = &judged->result.failure;
    buffer text = {0};
    truncated_write(&failure->run.errors, &text);
    const span messages = span_trim(buffer_span(&text));
    if (file)
        hint_by_source(out, judged, messages);
    const bool has_run = failure->verdict != COMPILE_ERROR;
    if (has_run && failure->run.wrote_file && failure->run.output_length == 0)
        buffer_puts(out,
                    "It wrote a file and printed nothing. It must print to standard output.\n");
    if (has_run && failure->run.read_nothing && may_want_a_file(file, messages))
        buffer_puts(out, "It read nothing. If it opens a file such as input.txt, it must read "
                         "standard input instead.\n");
    buffer_free(&text);
}
