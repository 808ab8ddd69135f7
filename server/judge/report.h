/* A judgement, for people or as JSON. */
#pragma once

#include "judgement.h"
#include "source.h"

typedef struct {
    const problem_info *problem;
    int64_t seed;
    const source *built; /* NULL for a command */
    usage limits;
    bool time_limit_was_given, memory_limit_was_given;
    judgement result;
} report;

void report_write_text(buffer *out, const report *self);
void report_write_json(buffer *out, const report *self);

/* What both say of a failure: why it is one, and what may mend it. A line for each. */
void report_explain(buffer *out, const report *self);

/* The failure's standard error, or the compiler's. */
void report_write_errors(buffer *out, const report *self);

/* A line with the options that make the same tests again. Nothing for the usual tests. */
void report_write_options(buffer *out, const problem_info *problem, int64_t seed);
