#include "base/digits.h"
#include "report.h"

enum {
    OUTPUT_LINES_SHOWN = 10,
    ERROR_LINES_AT_EACH_END = 8,
    COMPILER_LINES_SHOWN = 20,
    LONGEST_LINE = 200, /* bytes */
};

static const struct {
    const char *title, *one, *several; /* the last two follow a count of tests */
} words[VERDICT_COUNT] = {
    [WRONG_ANSWER] = {"Wrong answer", "wrong answer", "wrong answers"},
    [TIME_LIMIT] = {"Time limit exceeded", "over time", "over time"},
    [MEMORY_LIMIT] = {"Memory limit exceeded", "over memory", "over memory"},
    [OUTPUT_LIMIT] = {"Output limit exceeded", "over the output limit", "over the output limit"},
    [RUNTIME_ERROR] = {"Runtime error", "runtime error", "runtime errors"},
};

/* A long line is cut at a space if it has one, so that no part of a number passes for a whole one.
 * Returns whether it was cut. */
static bool write_line(buffer *out, span line)
{
    span shown = span_first_characters(line, LONGEST_LINE);
    bool is_cut = shown.length < line.length;
    const char *space = memrchr(shown.at, ' ', shown.length);
    if (is_cut && space && space > shown.at + LONGEST_LINE / 2)
        shown.length = (size_t)(space - shown.at) + 1;
    while (span_has(shown, '\t')) {
        quote_for_terminal(out, span_take_until(&shown, '\t'));
        buffer_puts(out, "    ");
    }
    quote_for_terminal(out, shown);
    buffer_puts(out, is_cut ? "...\n" : "\n");
    return is_cut;
}

static void write_output(buffer *out, const char *label, const truncated_text *output)
{
    span rest = span_trim(truncated_start(output));
    bool is_cut = output->length > KEPT_START;
    if (rest.length == 0)
        buffer_printf(out, "%-10s(nothing)\n", label);
    for (size_t lines = 0; rest.length > 0 && lines < OUTPUT_LINES_SHOWN; lines++) {
        buffer_printf(out, "%-10s", lines == 0 ? label : "");
        is_cut |= write_line(out, span_trim(span_take_line(&rest)));
    }
    if (is_cut || rest.length > 0)
        buffer_printf(out, "%10s(cut; %zu bytes in all)\n", "", output->length);
}

/* Shows its first and last lines, if it has more than those. */
static void write_indented(buffer *out, span text, size_t first, size_t last)
{
    size_t count = 0;
    for (span rest = text; rest.length > 0; span_take_line(&rest))
        count++;
    for (size_t i = 0; i < count; i++) {
        span line = span_take_line(&text);
        if (i < first || i + last >= count) {
            buffer_puts(out, line.length > 0 ? "    " : "");
            write_line(out, line);
        } else if (i == first) {
            buffer_puts(out, "    ...\n");
        }
    }
}

/* The reasons may quote the source and its name, so they are escaped. */
static void write_reasons(buffer *out, const trial *self)
{
    buffer text = {0};
    report_explain(&text, self);
    for (span rest = buffer_span(&text); rest.length > 0; buffer_puts(out, "\n"))
        quote_for_terminal(out, span_take_line(&rest));
    buffer_free(&text);
}

static void write_acceptance(buffer *out, const trial *self)
{
    const usage worst = self->result.worst;
    buffer_printf(out, "Accepted, on all %zu tests.\n", self->result.test_count);
    if (self->build.checks != CHECK_ALL)
        buffer_printf(out, "The worst run took %.3f s of CPU and %.1f MB.\n", worst.seconds,
                      worst.megabytes);
    write_reasons(out, self);
}

static void write_errors(buffer *out, const trial *self, const char *heading, size_t first,
                         size_t last)
{
    buffer text = {0};
    report_write_errors(&text, self);
    if (text.length > 0)
        buffer_puts(out, heading);
    write_indented(out, buffer_span(&text), first, last);
    buffer_free(&text);
}

static void write_compile_error(buffer *out, const trial *self)
{
    buffer_puts(out, "Compile error.\n");
    write_reasons(out, self);
    write_errors(out, self, "\n", COMPILER_LINES_SHOWN, 0);
}

static void write_failure(buffer *out, const trial *self)
{
    const outcome *failure = &self->result.failure;
    buffer text = {0};
    buffer_printf(out, "%s, on test %zu of %zu. The smallest input found:\n\n",
                  words[failure->verdict].title, self->result.first_failed,
                  self->result.test_count);
    input_write(self->settings->problem, &failure->input, &text);
    write_indented(out, buffer_span(&text), SIZE_MAX, 0);
    buffer_puts(out, "\n");
    write_output(out, "printed", &failure->printed);
    write_output(out, "expected", &failure->right);
    write_reasons(out, self);
    write_errors(out, self, "\nIts standard error:\n\n", ERROR_LINES_AT_EACH_END,
                 ERROR_LINES_AT_EACH_END);
    buffer_free(&text);
}

static void write_score(buffer *out, const judgement *result)
{
    buffer_printf(out, "%zu of %zu passed", result->verdicts[ACCEPTED], result->test_count);
    const char *separator = ":";
    for (verdict each = WRONG_ANSWER; each < VERDICT_COUNT; each++) {
        size_t count = result->verdicts[each];
        if (count == 0)
            continue;
        buffer_printf(out, "%s %zu %s", separator, count,
                      count == 1 ? words[each].one : words[each].several);
        separator = ",";
    }
    buffer_puts(out, ".\n");
}

void report_write_options(buffer *out, const problem_info *problem, int64_t seed)
{
    if (!problem->original && seed == NO_SEED)
        return;
    buffer_printf(out, "The tests: %s", problem->id);
    if (problem->original)
        buffer_printf(out, " --moves '%s' --min %s --max %s", problem->moves, problem->min,
                      problem->max);
    if (seed != NO_SEED)
        digits_append(out, " --seed ", seed);
    buffer_puts(out, "\n");
}

void report_write_text(buffer *out, const trial *self)
{
    report_write_options(out, self->settings->problem, self->settings->seed);
    if (self->result.runs_all)
        write_score(out, &self->result);
    if (self->result.failure.verdict == ACCEPTED)
        write_acceptance(out, self);
    else if (self->result.failure.verdict == COMPILE_ERROR)
        write_compile_error(out, self);
    else
        write_failure(out, self);
}
