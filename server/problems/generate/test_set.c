#include "test_set.h"

#include <stdio.h>

#include "extremes.h"
#include "guesses.h"
#include "mistakes.h"

enum {
    TINY_AT_FIRST = 15,
    TINY = 91, /* with two values, every pair that adds up to 12 or less */
    KEPT_PER_MISTAKE = 4,
    MOST_TRIES = 2000,
    MOST_WORK = 100 * 1000 * 1000, /* of all tries for one mistake */
    FEWEST_TESTS = 150,
    MOST_REDRAWS = 20,
    MOST_WORK_ON_GUESSES = 300 * 1000 * 1000,
};

typedef struct {
    sampler source; /* for the tests that every seed has */
    sampler seeded;
    const problem_info *problem;
    size_t values;
    test_set *tests;
    guess_tally guesses;
} maker;

static bool keep(maker *self, const char *purpose, const problem_input *input, test_answer answer)
{
    test_set *tests = self->tests;
    const size_t index = tests->inputs.count;
    if (!input_list_add(&tests->inputs, self->problem, input))
        return false;
    snprintf(tests->names[index], sizeof *tests->names, "%03u-%s", (unsigned)index + 1, purpose);
    self->guesses.of[self->guesses.count++] = answer;
    return true;
}

static void add_input(maker *self, const char *purpose, const problem_input *input)
{
    if (input_list_takes(&self->tests->inputs, self->problem, input))
        keep(self, purpose, input, guesses_solve(&self->guesses, input));
}

static void add(maker *self, const char *purpose, problem_case values)
{
    add_input(self, purpose, &(problem_input){{values}, 1});
}

/* Adds a case unless a guess that passes it already passes a quarter of the tests. */
static bool add_unless_guessed(maker *self, const char *purpose, problem_case values)
{
    const problem_input input = {{values}, 1};
    if (!input_list_takes(&self->tests->inputs, self->problem, &input))
        return false;
    const test_answer answer = guesses_solve(&self->guesses, &input);
    return 4 * guesses_like(&self->guesses, answer) < self->guesses.count &&
           keep(self, purpose, &input, answer);
}

/* Goes through the smallest inputs. Only the very first are kept whatever their answers. */
static void add_tiny(maker *self, size_t count)
{
    input_list smallest = {0};
    input_list_add_smallest(&smallest, self->problem, count);
    for (size_t i = 0; i < smallest.count; i++) {
        if (i < TINY_AT_FIRST)
            add_input(self, "tiny", &smallest.of[i]);
        else
            add_unless_guessed(self, "tiny", smallest.of[i].cases[0]);
    }
}

/* Adds every combination of values in which each is at one of its first `edges` edges. */
static void add_crossed(maker *self, const char *purpose, size_t edges)
{
    size_t count = 1;
    for (size_t i = 0; i < self->values; i++)
        count *= edges;
    for (size_t number = 0; number < count; number++) {
        problem_case values = {{0}};
        for (size_t i = 0, rest = number; i < self->values; i++, rest /= edges)
            values.of[i] = sample_edge(case_range(self->problem, &values, i), rest % edges);
        add(self, purpose, values);
    }
}

typedef problem_case case_sampler(sampler *source, spread how);

/* A case that a guess would pass is drawn again, unless the rules seem to allow no other. */
static void add_random(maker *self, const char *purpose, case_sampler *sample, spread how,
                       int count)
{
    for (int i = 0; i < count; i++) {
        bool is_added = false;
        for (int draws = 0; draws < MOST_REDRAWS && !is_added; draws++) {
            case_sampler *chosen = draws < MOST_REDRAWS / 2 ? sample : sample_reachable;
            is_added = add_unless_guessed(self, purpose, chosen(&self->seeded, how));
        }
        if (!is_added && self->guesses.count < FEWEST_TESTS)
            add(self, purpose, sample(&self->seeded, how));
    }
}

/* The edges are mostly plain cases, so more tests may be needed before a score takes a search. */
static void outnumber_guesses(maker *self)
{
    size_t best = guesses_best(&self->guesses);
    for (int tries = 0; tries < MOST_TRIES && self->guesses.work_left > 0 &&
                        self->guesses.count < MAX_INPUTS - 1 && 10 * best > 3 * self->guesses.count;
         tries++) {
        case_sampler *sample = tries % 2 ? sample_case : sample_reachable;
        if (add_unless_guessed(self, "random-searched", sample(&self->seeded, SPREAD_MIXED)))
            best = guesses_best(&self->guesses);
    }
}

static hs_status add_extremes(maker *self, hs_solver *solver)
{
    static const char *const purposes[EXTREME_COUNT] = {"longest-way", "widest-search", "most-ways",
                                                        "overshoot", "out-of-reach"};
    scored_case best[EXTREME_COUNT][KEPT_PER_EXTREME] = {0};
    hs_status status = extremes_find(&self->source, solver, best);
    for (size_t place = 0; place < KEPT_PER_EXTREME; place++)
        for (extreme kind = 0; kind < EXTREME_COUNT; kind++)
            if (best[kind][place].score > 0)
                add(self, purposes[kind], best[kind][place].values);
    return status;
}

/* Searches for cases that show a mistake, since few random ones would. */
static hs_status add_showing(maker *self, mistake kind, hs_solver *solver)
{
    sampler own = {self->problem, 2};
    const size_t until = self->tests->inputs.count + KEPT_PER_MISTAKE;
    int64_t spent = 0;
    for (int tries = 0;
         tries < MOST_TRIES && spent < MOST_WORK && self->tests->inputs.count < until; tries++) {
        const problem_case values = mistake_candidate(kind, &own);
        if (!case_is_valid(self->problem, &values))
            continue;
        bool shows = false;
        hs_status status = mistake_shows(kind, self->problem, &values, solver, &shows);
        spent += hs_last_work(solver);
        if (status == HS_NO_MEMORY)
            return status;
        if (shows)
            add(self, kind == MISTAKE_ORIGINAL_RULES ? "new-rules" : "wall", values);
    }
    return HS_OK;
}

static hs_status add_searched(maker *self, hs_solver *solver)
{
    hs_status status = add_extremes(self, solver);
    const mistake last = self->problem->original ? MISTAKE_ORIGINAL_RULES : MISTAKE_UPPER_WALL;
    for (mistake kind = 0; kind <= last && status == HS_OK; kind++)
        status = add_showing(self, kind, solver);
    return status;
}

/* Adds a case with one end at `far` and the other near its lowest value. The far end is the start
 * when the moves divide, and otherwise the target. Any other values are random. */
static void add_far_end(maker *self, const char *purpose, int64_t far)
{
    size_t start = problem_value_named(self->problem, span_of(self->problem->n));
    size_t target = problem_value_named(self->problem, span_of(self->problem->k));
    problem_case values = sample_case(&self->source, SPREAD_MAGNITUDE);
    bool divides = self->problem->moves && strchr(self->problem->moves, '/');
    for (size_t i = 0; i < self->values; i++) {
        const problem_value *value = &self->problem->values[i];
        bool is_wall = self->problem->max && span_is(span_of(value->name), self->problem->max);
        if (i == (divides ? start : target) || is_wall)
            values.of[i] = far;
        else if (i == start || i == target)
            values.of[i] = value->min + sample_up_to(&self->source, 3);
    }
    if (self->problem->original) /* whose moves may reach few of these */
        add_unless_guessed(self, purpose, values);
    else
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

/* Adds an input of several cases. When they share their first value, a program that keeps its table
 * from one case to the next gives a wrong answer. */
static void add_several_cases(maker *self, spread how, size_t count, bool share_first)
{
    problem_input input = {.count = count};
    for (size_t i = 0; i < count; i++) {
        input.cases[i] = sample_case(&self->seeded, how);
        problem_case shared = input.cases[i];
        shared.of[0] = input.cases[0].of[0];
        if (share_first && case_is_valid(self->problem, &shared))
            input.cases[i] = shared;
    }
    add_input(self, "several-cases", &input);
}

static void add_inputs_of_several_cases(maker *self)
{
    const size_t most = (size_t)self->problem->cases.max;
    add_several_cases(self, SPREAD_SMALL, 2, true);
    add_several_cases(self, SPREAD_EVEN, most, false);
    add_several_cases(self, SPREAD_MAGNITUDE, 2, true);
    add_several_cases(self, SPREAD_HIGH, most, false);
    add_several_cases(self, SPREAD_EDGE, 2, true);
    add_several_cases(self, SPREAD_MIXED, most, false);
}

static void add_first(maker *self)
{
    problem_input sample;
    add_tiny(self, TINY_AT_FIRST);
    if (input_read(self->problem, span_of(self->problem->sample_input), &sample, &(error_info){0}))
        add_input(self, "sample", &sample);
    add_crossed(self, "limits", 2);
    if (self->problem->cases.name)
        add_inputs_of_several_cases(self);
}

/* With more than two values, crossing every edge would make too many tests. */
static void add_rest(maker *self)
{
    bool has_few = self->values <= 2;
    add_tiny(self, has_few ? TINY : TINY / 2);
    if (has_few)
        add_crossed(self, "beside-limits", EDGE_COUNT);
    for (int i = 0; !has_few && i < 50; i++)
        add(self, "beside-limits", sample_case(&self->source, SPREAD_EDGE));
    add_powers(self);
    add_random(self, "random-small", sample_case, SPREAD_SMALL, has_few ? 10 : 50);
    for (int i = 0; i < 10; i++) {
        add_random(self, "reachable", sample_reachable, SPREAD_SMALL, 1);
        add_random(self, "reachable", sample_reachable, SPREAD_MAGNITUDE, 2);
    }
    add_random(self, "random-magnitude", sample_case, SPREAD_MAGNITUDE, 30);
    add_random(self, "random-even", sample_case, SPREAD_EVEN, 15);
    outnumber_guesses(self);
}

hs_status test_set_make(const problem_info *problem, int64_t seed, hs_solver *solver,
                        test_set *tests)
{
    maker self = {
        .source = {problem, 1},
        .seeded = {problem, ~(uint64_t)seed},
        .problem = problem,
        .values = problem_value_count(problem),
        .tests = tests,
        .guesses = {problem, solver, .work_left = MOST_WORK_ON_GUESSES},
    };
    tests->seed = seed;
    tests->inputs.count = 0;
    add_first(&self);
    hs_status status = add_searched(&self, solver);
    if (status == HS_OK)
        add_rest(&self);
    return self.guesses.lacked_memory ? HS_NO_MEMORY : status;
}
