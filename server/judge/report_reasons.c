#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "report.h"

static void explain_time(buffer *out, const report *self)
{
    const run_result *run = &self->result.failure.run;
    if (run->waited_too_long)
        buffer_printf(out, "it was still waiting after %.1f s, having used %.2f s of CPU\n",
                      run->waited_seconds, run->used.seconds);
    else
        buffer_printf(out, "it used over %g s of CPU\n", self->limits.seconds);
    if (self->time_limit_was_given)
        buffer_printf(out, "--time-limit allows %g s.\n", self->limits.seconds);
    else if (self->problem->seconds > 0)
        buffer_printf(out,
                      "The problem allows %g s. The limit here is %g s, to leave room for slow "
                      "languages and machines.\n",
                      self->problem->seconds, self->limits.seconds);
}

static void explain_memory(buffer *out, const report *self)
{
    buffer_printf(out, "it used over %g MB of memory\n", self->limits.megabytes);
    if (self->memory_limit_was_given)
        buffer_printf(out, "--memory-limit allows %g MB.\n", self->limits.megabytes);
    else if (self->problem->megabytes > 0)
        buffer_printf(out,
                      "The problem allows %d MB. The limit here is higher, to leave room for "
                      "languages that need more.\n",
                      self->problem->megabytes);
    buffer_puts(out, "Look for endless recursion, or a search that queues a position again.\n");
}

static void explain_build(buffer *out, const run_result *build)
{
    if (build->used.megabytes > BUILD_MEGABYTES)
        buffer_printf(out, "the compiler used over %d MB of memory\n", BUILD_MEGABYTES);
    else if (build->used.seconds > BUILD_SECONDS || build->waited_too_long)
        buffer_printf(out, "the compiler took over %d s\n", BUILD_SECONDS);
    else if (build->output_length > MAX_OUTPUT_BYTES)
        buffer_printf(out, "the compiler printed over %d MB\n", MAX_OUTPUT_MEGABYTES);
}

static void explain_by_sanitizers(buffer *out, const source *built, const run_result *run)
{
    if (!built || !language_has_sanitizers(built->language))
        return;
    if (!built->is_sanitized) {
        if (WIFSIGNALED(run->status))
            buffer_puts(out, "With --sanitize right after the id, the report names the line.\n");
        return;
    }
    size_t number = source_line_named(built, truncated_start(&run->errors));
    span rest = built->text;
    span line = span_of("");
    for (size_t i = 0; i < number && rest.length > 0; i++)
        line = span_trim(span_take_line(&rest));
    if (number > 0)
        buffer_printf(out, "%s, line %zu: %.*s\n", built->name, number, (int)line.length, line.at);
}

static void explain_crash(buffer *out, const report *self)
{
    int status = self->result.failure.run.status;
    if (!WIFSIGNALED(status)) {
        buffer_printf(out, "it exited with status %d\n", WEXITSTATUS(status));
        return;
    }
    buffer_printf(out, "it was ended by signal %d (%s)\n", WTERMSIG(status),
                  strsignal(WTERMSIG(status)));
    if (WTERMSIG(status) != SIGSEGV)
        return;
    buffer_puts(out, "Look for an index out of range, or endless recursion.\n");
    struct rlimit stack = {0};
    getrlimit(RLIMIT_STACK, &stack);
    if ((double)(stack.rlim_max >> 20) < self->limits.megabytes)
        buffer_printf(out, "This shell's `ulimit -Hs` holds the stack to %lu MB.\n",
                      (unsigned long)(stack.rlim_max >> 20));
}

void report_explain(buffer *out, const report *self)
{
    const outcome *failure = &self->result.failure;
    for (size_t i = 0; i < failure->faults.count; i++)
        buffer_printf(out, "%s\n", failure->faults.of[i].detail);
    if (failure->verdict == TIME_LIMIT)
        explain_time(out, self);
    else if (failure->verdict == MEMORY_LIMIT)
        explain_memory(out, self);
    else if (failure->verdict == OUTPUT_LIMIT)
        buffer_printf(out, "it printed over %d MB\n", MAX_OUTPUT_MEGABYTES);
    else if (failure->verdict == RUNTIME_ERROR)
        explain_crash(out, self);
    else if (failure->verdict == COMPILE_ERROR)
        explain_build(out, &failure->run);
    if (failure->verdict == RUNTIME_ERROR)
        explain_by_sanitizers(out, self->built, &failure->run);
    if (failure->run.read_nothing && failure->verdict != COMPILE_ERROR)
        buffer_puts(out, "It read nothing. A program must read standard input, not a file such as "
                         "input.txt.\n");
    if (self->result.shrinking_ran_out_of_time)
        buffer_puts(out, "Shrinking stopped for lack of time, so a smaller input may fail too.\n");
}

void report_write_errors(buffer *out, const report *self)
{
    buffer raw = {0};
    truncated_write(&self->result.failure.run.errors, &raw);
    if (self->built)
        source_write_messages(self->built, buffer_span(&raw), out);
    else
        buffer_append(out, raw.data, raw.length);
    buffer_free(&raw);
}
