#include "report.h"

enum {
    OUTPUT_LINES_SHOWN = 10,
    ERROR_LINES_AT_EACH_END = 8,
    LONGEST_LINE = 200, /* bytes */
};

static const char *const titles[VERDICT_COUNT] = {
    [WRONG_ANSWER] = "Wrong answer",          [TIME_LIMIT] = "Time limit exceeded",
    [MEMORY_LIMIT] = "Memory limit exceeded", [OUTPUT_LIMIT] = "Output limit exceeded",
    [RUNTIME_ERROR] = "Runtime error",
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

static void write_output(buffer *out, const char *label, const clipping *output)
{
    span rest = span_trim(clipping_start(output));
    bool is_cut = output->length > CLIPPED_START;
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

static void write_acceptance(buffer *out, const report *self)
{
    const problem *row = self->row;
    const usage worst = self->result.worst;
    buffer_printf(out, "Accepted, on all %zu tests.\n", self->result.test_count);
    buffer_printf(out, "The worst run took %.3f s of CPU and %.1f MB.\n", worst.seconds,
                  worst.megabytes);
    if (row->seconds > 0 && worst.seconds > row->seconds)
        buffer_printf(out,
                      "That exceeds the problem's own limit of %g s, so its judge may refuse it.\n",
                      row->seconds);
    if (row->megabytes > 0 && worst.megabytes > row->megabytes)
        buffer_printf(
            out, "That exceeds the problem's own limit of %d MB, so its judge may refuse it.\n",
            row->megabytes);
}

static void write_failure(buffer *out, const report *self)
{
    const outcome *failure = &self->result.failure;
    buffer text = {0};
    buffer_printf(out, "%s, on test %zu of %zu. The smallest input found:\n\n",
                  titles[failure->verdict], self->result.first_failed, self->result.test_count);
    input_write(self->row, &failure->input, &text);
    write_indented(out, buffer_span(&text), SIZE_MAX, 0);
    buffer_puts(out, "\n");
    write_output(out, "printed", &failure->printed);
    write_output(out, "expected", &failure->right);
    report_explain(out, self);
    text.length = 0;
    clipping_write(&failure->run.errors, &text);
    if (text.length > 0) {
        buffer_puts(out, "\nIts standard error:\n\n");
        write_indented(out, buffer_span(&text), ERROR_LINES_AT_EACH_END, ERROR_LINES_AT_EACH_END);
    }
    buffer_free(&text);
}

void report_write_text(buffer *out, const report *self)
{
    if (self->result.failure.verdict == ACCEPTED)
        write_acceptance(out, self);
    else
        write_failure(out, self);
}
