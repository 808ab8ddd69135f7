#include "walk.h"

enum {
    LONG_STRIDE = 2000,
    LAST_PREPARED = 100001,
    WIDEST_PREPARED = sizeof ",100001" - 1,
    PREPARED_BYTES = (LAST_PREPARED + 1) * WIDEST_PREPARED,
};

/* By form (JSON, text) and direction (up from 0, down to 0). Read-only after walk_init. */
static char prepared[2][2][PREPARED_BYTES];

int64_t walk_last(const walk *steps)
{
    return steps->first + (steps->count - 1) * steps->step;
}

static int64_t highest_of(const walk *steps)
{
    return steps->step > 0 ? walk_last(steps) : steps->first;
}

static uint64_t count_from(const walk *steps, int64_t threshold)
{
    if (highest_of(steps) < threshold)
        return 0;
    int64_t count = (highest_of(steps) - threshold) / llabs(steps->step) + 1;
    return (uint64_t)MIN(count, steps->count);
}

uint64_t walk_size(const walk *steps)
{
    char text[LONGEST_NUMBER];
    if (steps->count == 1)
        return 1 + number_write(text, steps->first, steps->as_text);
    uint64_t size = 2 * (uint64_t)steps->count; /* a separator and a first digit */
    for (int64_t power = 1; power <= highest_of(steps) / 10; power *= 10)
        size += count_from(steps, power * 10);
    return steps->as_text ? size : size + 2 * count_from(steps, MAX_EXACT_NUMBER + 1);
}

static bool is_prepared(const walk *steps)
{
    return llabs(steps->step) == 1 && highest_of(steps) <= LAST_PREPARED;
}

span walk_prepared_text(const walk *steps)
{
    if (!is_prepared(steps))
        return span_of("");
    bool down = steps->step < 0;
    walk before = {down ? LAST_PREPARED : 0, steps->step, 0, steps->as_text};
    before.count = llabs(steps->first - before.first);
    return (span){prepared[steps->as_text][down] + walk_size(&before), walk_size(steps)};
}

/* Neighbours differ only in their last four digits, so the rest is copied from the one before. */
static bool are_neighbours(int64_t a, int64_t b)
{
    return a >= 10000 && a / 10000 == b / 10000 && (a > MAX_EXACT_NUMBER) == (b > MAX_EXACT_NUMBER);
}

static size_t print(walk *steps, char *out, size_t room)
{
    walk rest = *steps;
    size_t used = 0;
    const bool has_few_neighbours = llabs(rest.step) >= LONG_STRIDE;
    while (has_few_neighbours && rest.count > 0 && room - used >= LONGEST_POSITION) {
        used += position_write(out + used, rest.first, rest.as_text);
        rest.first += rest.step;
        rest.count--;
    }
    while (rest.count > 0) {
        char model[LONGEST_POSITION];
        const int64_t first = rest.first;
        const size_t length = position_write(model, first, rest.as_text);
        if (length > room - used)
            break;
        const size_t digits_end = length - (model[length - 1] == '"');
        memcpy(out + used, model, length);
        for (;;) {
            used += length;
            rest.first += rest.step;
            if (--rest.count == 0 || room - used < sizeof model ||
                !are_neighbours(first, rest.first))
                break;
            memcpy(out + used, model, sizeof model);
            digits_write_four(out + used + digits_end - 4, (size_t)(rest.first % 10000));
        }
    }
    *steps = rest;
    return used;
}

size_t walk_write(walk *steps, char *out, size_t room)
{
    walk part = *steps;
    part.count = MIN(part.count, (int64_t)(room / WIDEST_PREPARED)); /* what is sure to fit */
    if (part.count == 0 || !is_prepared(&part))
        return print(steps, out, room);
    span text = walk_prepared_text(&part);
    memcpy(out, text.at, text.length);
    steps->first += part.count * steps->step;
    steps->count -= part.count;
    return text.length;
}

void walk_init(void)
{
    for (int as_text = 0; as_text < 2; as_text++) {
        print(&(walk){0, 1, LAST_PREPARED + 1, as_text}, prepared[as_text][0], PREPARED_BYTES);
        print(&(walk){LAST_PREPARED, -1, LAST_PREPARED + 1, as_text}, prepared[as_text][1],
              PREPARED_BYTES);
    }
}
