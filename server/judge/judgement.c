#include "judgement.h"

#include <stdio.h>
#include <unistd.h>

#include "shrink.h"

#define SHRINKING_SECONDS 10.0 /* as one free core would spend them */
#define SMALLEST_SECONDS 3.0   /* of those, for the smallest inputs at first */

/* Replaces the line of progress on a terminal. An empty text clears it. */
static void show(const judgement *result, const char *text)
{
    const char *prefix = text[0] && result->progress_prefix ? result->progress_prefix : "";
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%s%s\x1b[K", prefix, text);
}

/* Shrinking */

typedef struct {
    dispatcher *runs;
    const problem_info *problem;
    judgement *result;
    input_list candidates;
    double seconds_left;
    size_t tried;   /* candidates in all */
    bool found_one; /* among the candidates */
    bool is_broken; /* so there is no verdict */
} shrinker;

static bool take_candidate(void *context, const outcome *next)
{
    shrinker *self = context;
    self->seconds_left -= next->run.used.seconds + next->run.waited_seconds;
    self->tried++;
    self->found_one = next->verdict == self->result->failure.verdict;
    if (self->found_one)
        self->result->failure = *next;
    else if (self->seconds_left <= 0)
        self->result->shrinking_ran_out_of_time = true;
    return !self->found_one && self->seconds_left > 0;
}

/* The first candidate with the same verdict becomes the failure. Returns whether there was one. */
static bool try_candidates(shrinker *self)
{
    self->found_one = false;
    if (self->is_broken || self->candidates.count == 0)
        return false;
    if (self->seconds_left <= 0)
        self->result->shrinking_ran_out_of_time = true;
    else
        self->is_broken = !dispatcher_run(self->runs, &self->candidates, take_candidate, self);
    return self->found_one;
}

static void cut_down(shrinker *self)
{
    const problem_input *failed = &self->result->failure.input;
    problem_input before = *failed;
    do {
        shrink_by_cuts(self->problem, failed, &before, &self->candidates);
        before = *failed;
    } while (try_candidates(self));
}

/* This starts from below, since runs that pass are cheap and one that fails may be slow. A slow
 * language gets through only some of the smallest inputs at first, and the rest at the end. */
static bool shrink(dispatcher *runs, const problem_info *problem, const test_set *tests,
                   judgement *result)
{
    shrinker self = {runs, problem, result, .seconds_left = SMALLEST_SECONDS};
    const problem_input *failed = &result->failure.input;
    show(result, "Found a failure. Looking for a smaller input...");
    const bool are_all = shrink_to_smallest(problem, 0, failed, &self.candidates);
    const bool is_found = try_candidates(&self);
    const size_t smallest_tried = self.tried;
    result->shrinking_ran_out_of_time = false;
    if (is_found || (are_all && smallest_tried == self.candidates.count))
        return !self.is_broken;
    self.seconds_left += SHRINKING_SECONDS - SMALLEST_SECONDS;
    shrink_from_below(problem, failed, &self.candidates);
    try_candidates(&self);
    cut_down(&self);
    /* A failure that comes and goes is seldom found by cuts, but a later test may have it. */
    shrink_to_tests(&tests->inputs, result->first_failed, failed, &self.candidates);
    if (try_candidates(&self))
        cut_down(&self);
    if (shrink_to_smallest(problem, smallest_tried, failed, &self.candidates))
        try_candidates(&self);
    return !self.is_broken;
}

/* The tests */

static void show_progress(const judgement *result)
{
    char text[64];
    size_t failed = result->tests_run - result->verdicts[ACCEPTED];
    snprintf(text, sizeof text, "Test %zu of %zu", result->tests_run + 1, result->test_count);
    if (failed > 0)
        text_append(text, sizeof text, ", %zu failed", failed);
    if (result->tests_run < result->test_count)
        show(result, text);
}

static bool take_test(void *context, const outcome *next)
{
    judgement *result = context;
    result->tests_run++;
    result->verdicts[next->verdict]++;
    result->worst = usage_peak(result->worst, next->run.used);
    if (next->verdict != ACCEPTED && result->first_failed == 0) {
        result->first_failed = result->tests_run;
        result->failure = *next;
    }
    show_progress(result);
    return next->verdict == ACCEPTED || result->runs_all;
}

bool judgement_make(dispatcher *runs, const problem_info *problem, const test_set *tests,
                    judgement *result)
{
    show_progress(result);
    bool ok = dispatcher_run(runs, &tests->inputs, take_test, result);
    if (ok && result->failure.verdict != ACCEPTED)
        ok = shrink(runs, problem, tests, result);
    show(result, "");
    return ok;
}
