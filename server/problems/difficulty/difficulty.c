#include "difficulty.h"

#include <stdlib.h>

#include "jump_count.h"
#include "line_count.h"

enum {
    /* What one move that is tried adds to the difficulty. */
    EVEN_WEIGHT = 1,
    UNEVEN_WEIGHT = 8,
    JUMP_WEIGHT = 4,
    LARGE_JUMP_WEIGHT = 8,

    LARGE_STOPS = 32768,
    POSITIONS_PER_UNIT = 128, /* of the line's length */
};

struct difficulty_meter {
    line_counter line;
    jump_counter jumps;
};

difficulty_meter *difficulty_meter_new(void)
{
    return calloc(1, sizeof(difficulty_meter));
}

static bool has_even_costs(const hs_rules *rules)
{
    for (size_t i = 0; i < rules->count; i++)
        if (rules->moves[i].cost == 0 || rules->moves[i].cost != rules->moves[0].cost)
            return false;
    return true;
}

static int64_t difficulty_on_line(line_counter *line, const question *asked)
{
    const hs_rules *rules = &asked->rules;
    size_t positions = has_even_costs(rules) ? EVEN_WEIGHT * line_count_evenly(line, asked)
                                             : UNEVEN_WEIGHT * line_count_by_cost(line, asked);
    return (int64_t)(positions * rules->count) + (rules->max - rules->min) / POSITIONS_PER_UNIT;
}

int64_t difficulty_of(difficulty_meter *meter, const question *asked)
{
    if (asked->full)
        return difficulty_on_line(&meter->line, asked);
    if (!asked->has_own_rules)
        return 0;
    const jump_count counted = jump_count_of(&meter->jumps, asked);
    if (counted.gave_up && asked->rules.max <= HS_MAX_LINE)
        return difficulty_on_line(&meter->line, asked);
    size_t weight = counted.stops > LARGE_STOPS ? LARGE_JUMP_WEIGHT : JUMP_WEIGHT;
    return (int64_t)(counted.tried * weight);
}

int64_t difficulty_of_chase(difficulty_meter *meter, const question *asked)
{
    size_t tried = line_count_chase(&meter->line, asked) * asked->rules.count;
    return (int64_t)tried * EVEN_WEIGHT + asked->rules.max / POSITIONS_PER_UNIT;
}
