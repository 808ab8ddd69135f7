#include "shrink.h"

enum {
    LAST_SINGLE_STEP = 32
};

/* One case's values cannot overflow this, and ten cases' stay under 2^64 too. */
static uint64_t sum_of(const problem_input *input)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < input->count; i++)
        for (size_t j = 0; j < MAX_VALUES; j++)
            sum += (uint64_t)input->cases[i].of[j];
    return sum;
}

static bool is_smaller(const problem_input *a, const problem_input *b)
{
    return a->count != b->count ? a->count < b->count : sum_of(a) < sum_of(b);
}

typedef struct {
    const problem_info *problem;
    const problem_input *input;
    input_list *smaller;
} lister;

static void offer(lister *self, const problem_input *candidate)
{
    if (is_smaller(candidate, self->input))
        input_list_add(self->smaller, self->problem, candidate);
}

static void offer_fewer_cases(lister *self)
{
    const problem_input *input = self->input;
    for (size_t kept = 0; kept < input->count; kept++)
        offer(self, &(problem_input){{input->cases[kept]}, 1});
    for (size_t dropped = 0; input->count > 1 && dropped < input->count; dropped++) {
        problem_input rest = {.count = 0};
        for (size_t i = 0; i < input->count; i++)
            if (i != dropped)
                rest.cases[rest.count++] = input->cases[i];
        offer(self, &rest);
    }
}

/* How much of a value's height above its lowest is taken off at a level: all, half, and so on. */
static int64_t cut_at(const lister *self, const problem_case *values, size_t index, int level)
{
    return (values->of[index] - self->problem->values[index].min) >> level;
}

/* Choice 0 lowers every value, and the next ones each lower one. The last lowers all by one amount,
 * which keeps a gap that the failure may need. */
static problem_case lowered(const lister *self, problem_case values, int level, size_t choice)
{
    size_t count = problem_value_count(self->problem);
    int64_t shared = INT64_MAX;
    for (size_t i = 0; i < count; i++)
        shared = MIN(shared, cut_at(self, &values, i, level));
    for (size_t i = 0; i < count; i++) {
        if (choice == 0 || choice == i + 1)
            values.of[i] -= cut_at(self, &values, i, level);
        else if (choice == count + 1)
            values.of[i] -= shared;
    }
    return values;
}

/* Only cuts that add up to between `least` and `most` are offered. */
static void offer_cuts(lister *self, int level, uint64_t least, uint64_t most)
{
    for (size_t i = 0; i < self->input->count; i++) {
        for (size_t choice = 0; choice < problem_value_count(self->problem) + 2; choice++) {
            problem_input next = *self->input;
            next.cases[i] = lowered(self, next.cases[i], level, choice);
            uint64_t cut = sum_of(self->input) - sum_of(&next);
            if (cut >= least && cut <= most)
                offer(self, &next);
        }
    }
}

/* Past the first two levels, cuts no larger than the last one come first, as in a bisection. */
void shrink_by_cuts(const problem_info *problem, const problem_input *input,
                    const problem_input *before, input_list *smaller)
{
    lister self = {problem, input, smaller};
    uint64_t last_cut = is_smaller(input, before) ? sum_of(before) - sum_of(input) : UINT64_MAX;
    smaller->count = 0;
    offer_fewer_cases(&self);
    for (int level = 0; level < 63; level++)
        offer_cuts(&self, level, 1, level < 2 ? UINT64_MAX : last_cut);
    for (int level = 2; level < 63; level++)
        offer_cuts(&self, level, last_cut, UINT64_MAX);
}

void shrink_from_below(const problem_info *problem, const problem_input *input, input_list *smaller)
{
    lister self = {problem, input, smaller};
    const problem_case *values = &input->cases[0];
    int64_t tallest = 0;
    for (size_t i = 0; problem->values[i].name; i++)
        tallest = MAX(tallest, cut_at(&self, values, i, 0));
    smaller->count = 0;
    for (int64_t height = 1; height < tallest; height += height < LAST_SINGLE_STEP ? 1 : height) {
        problem_case scaled = {{0}};
        for (size_t i = 0; problem->values[i].name; i++) {
            double share = (double)cut_at(&self, values, i, 0) / (double)tallest;
            scaled.of[i] = problem->values[i].min + (int64_t)(share * (double)height);
        }
        offer(&self, &(problem_input){{scaled}, 1});
    }
}

static int by_size(const void *a, const void *b)
{
    int order = is_smaller(b, a) - is_smaller(a, b);
    return order != 0 ? order : memcmp(a, b, sizeof(problem_input));
}

void shrink_to_tests(const input_list *tests, size_t first, const problem_input *input,
                     input_list *smaller)
{
    smaller->count = 0;
    for (size_t i = first; i < tests->count; i++)
        if (is_smaller(&tests->of[i], input))
            smaller->of[smaller->count++] = tests->of[i];
    qsort(smaller->of, smaller->count, sizeof *smaller->of, by_size);
}

bool shrink_to_smallest(const problem_info *problem, size_t first, const problem_input *input,
                        input_list *smaller)
{
    input_list smallest = {0};
    input_list_add_smallest(&smallest, problem, MAX_INPUTS);
    smaller->count = 0;
    for (size_t i = first; i < smallest.count; i++) {
        if (!is_smaller(&smallest.of[i], input))
            return true;
        smaller->of[smaller->count++] = smallest.of[i];
    }
    return false;
}
