#include "tests.h"

#include <stdio.h>

#include "extremes.h"

enum {
    TINY_AT_FIRST = 15,
    TINY = 91, /* with two values, every pair that adds up to 12 or less */
};

typedef struct {
    sampler source;
    const problem *row;
    size_t values;
    test_set *tests;
} maker;

static void name_test(test_set *tests, size_t index, const char *purpose)
{
    snprintf(tests->names[index], sizeof *tests->names, "%03u-%s", (unsigned)index + 1, purpose);
}

static void add_input(maker *self, const char *purpose, const problem_input *input)
{
    if (input_list_add(&self->tests->inputs, self->row, input))
        name_test(self->tests, self->tests->inputs.count - 1, purpose);
}

static void add(maker *self, const char *purpose, problem_case values)
{
    add_input(self, purpose, &(problem_input){{values}, 1});
}

static void add_tiny(maker *self, size_t count)
{
    size_t first = self->tests->inputs.count;
    input_list_add_smallest(&self->tests->inputs, self->row, count);
    for (size_t i = first; i < self->tests->inputs.count; i++)
        name_test(self->tests, i, "tiny");
}

/* Every value at each of its first `edges` edges, crossed with the others. */
static void add_crossed(maker *self, const char *purpose, size_t edges)
{
    size_t count = 1;
    for (size_t i = 0; i < self->values; i++)
        count *= edges;
    for (size_t number = 0; number < count; number++) {
        problem_case values = {{0}};
        for (size_t i = 0, rest = number; i < self->values; i++, rest /= edges)
            values.of[i] = sample_edge(case_range(self->row, &values, i), rest % edges);
        add(self, purpose, values);
    }
}

static void add_random(maker *self, const char *purpose, spread how, int count)
{
    for (int i = 0; i < count; i++)
        add(self, purpose, sample_case(&self->source, how));
}

static bool add_extremes(maker *self, hs_solver *solver)
{
    static const char *const purposes[EXTREME_COUNT] = {"longest-way", "widest-search", "most-ways",
                                                        "overshoot", "out-of-reach"};
    finalist best[EXTREME_COUNT][KEPT_OF_AN_EXTREME] = {0};
    if (!extremes_find(&self->source, solver, best))
        return false;
    for (size_t place = 0; place < KEPT_OF_AN_EXTREME; place++)
        for (extreme kind = 0; kind < EXTREME_COUNT; kind++)
            if (best[kind][place].score > 0)
                add(self, purposes[kind], best[kind][place].values);
    return true;
}

/* Few inputs show a wall that is one off, so these are looked for. */
static bool add_walled(maker *self, bool is_lower, hs_solver *solver)
{
    sampler own = {self->row, 2};
    bool failed = false;
    for (size_t tries = 0, until = self->tests->inputs.count + 4;
         tries < 2000 && self->tests->inputs.count < until; tries++) {
        problem_case values =
            is_lower ? sample_case(&own, SPREAD_SMALL) : sample_past_the_end(&own);
        if (wall_matters(self->row, &values, is_lower, solver, &failed))
            add(self, "wall", values);
    }
    return !failed;
}

/* One end of the way is at `far` and the other is low, in turn. Other values are random. */
static void add_far_end(maker *self, const char *purpose, int64_t far)
{
    const size_t ends[] = {problem_value_named(self->row, span_of(self->row->n)),
                           problem_value_named(self->row, span_of(self->row->k))};
    problem_case values = sample_case(&self->source, SPREAD_MAGNITUDE);
    bool divides = self->row->moves && strchr(self->row->moves, '/');
    for (size_t i = 0; i < self->values; i++) {
        const problem_value *value = &self->row->values[i];
        bool is_wall = self->row->max && span_is(span_of(value->name), self->row->max);
        if (i == ends[!divides] || is_wall)
            values.of[i] = far;
        else if (i == ends[divides])
            values.of[i] = value->min + sample_up_to(&self->source, 3);
    }
    add(self, purpose, values);
}

/* Integer types and doubles end at powers of two, and rounded logarithms slip beside them. */
static void add_powers(maker *self)
{
    static const int exponents[] = {7, 8, 10, 13, 15, 16, 18, 19, 23, 24, 29, 30, 31, 32, 53, 59};
    for (size_t i = 0; i < sizeof exponents / sizeof *exponents; i++) {
        int64_t power = INT64_C(1) << exponents[i];
        for (int64_t beside = -1; beside <= 1; beside++)
            add_far_end(self, "power-of-two", power + beside);
        if (i % 2 == 1)
            add_far_end(self, "alternating-bits", power / 3 * 2 + 1);
    }
}

/* What one case leaves behind must not reach the next, so some share their first value. */
static void add_several_cases(maker *self, spread how, size_t count, bool share_first)
{
    problem_input input = {.count = count};
    for (size_t i = 0; i < count; i++) {
        input.cases[i] = sample_case(&self->source, how);
        problem_case shared = input.cases[i];
        shared.of[0] = input.cases[0].of[0];
        if (share_first && case_is_valid(self->row, &shared))
            input.cases[i] = shared;
    }
    add_input(self, "several-cases", &input);
}

bool tests_make(const problem *row, hs_solver *solver, test_set *tests)
{
    maker self = {{row, 1}, row, problem_value_count(row), tests};
    bool has_few = self.values <= 2;
    problem_input sample;
    tests->inputs.count = 0;
    add_tiny(&self, TINY_AT_FIRST);
    if (input_read(row, span_of(row->sample_input), &sample, &(error_info){0}))
        add_input(&self, "sample", &sample);
    add_crossed(&self, "limits", 2);
    for (spread how = 0; row->cases.name && how <= SPREAD_MIXED; how++)
        add_several_cases(&self, how, how % 2 ? (size_t)row->cases.max : 2, how % 2 == 0);
    if (!add_extremes(&self, solver) || !add_walled(&self, true, solver) ||
        !add_walled(&self, false, solver))
        return false;
    add_tiny(&self, (has_few ? TINY : TINY / 2) - TINY_AT_FIRST);
    if (has_few)
        add_crossed(&self, "beside-limits", EDGE_COUNT);
    else
        add_random(&self, "beside-limits", SPREAD_EDGE, 50);
    add_random(&self, "random-small", SPREAD_SMALL, has_few ? 10 : 50);
    for (int i = 0; i < 30; i++)
        add(&self, "reachable",
            sample_reachable(&self.source, i % 3 ? SPREAD_MAGNITUDE : SPREAD_SMALL));
    add_powers(&self);
    add_random(&self, "random-magnitude", SPREAD_MAGNITUDE, 30);
    add_random(&self, "random-even", SPREAD_EVEN, 15);
    return true;
}
