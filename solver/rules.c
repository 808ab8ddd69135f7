/* A set of moves between walls, and what makes one searchable. */
#include "rules.h"

#include "search.h"

enum {
    UP = 1,
    DOWN = 2
};

static const hs_rules classic_rules = {
    .moves = {{'-', 1, 0, 1}, {'+', 1, 0, 1}, {'*', 2, 0, 1}}, .count = 3, .max = HS_MAX_WALL};

const hs_rules *hs_classic_rules(void)
{
    return &classic_rules;
}

static bool are_alike(const hs_move *a, const hs_move *b)
{
    return a->op == b->op && a->operand == b->operand && a->addend == b->addend;
}

bool hs_moves_are_classic(const hs_rules *rules)
{
    if (rules->count != classic_rules.count)
        return false;
    for (size_t i = 0; i < rules->count; i++) {
        const hs_move *move = &rules->moves[i];
        const hs_move *classic = &classic_rules.moves[i];
        bool is_free_teleport = move->op == '*' && move->cost == 0;
        if (!are_alike(move, classic) || (move->cost != classic->cost && !is_free_teleport))
            return false;
    }
    return true;
}

static unsigned direction(int64_t from, int64_t to)
{
    return (to > from ? UP : 0) | (to < from ? DOWN : 0);
}

/* Past the largest operand, no addend can outweigh a multiplier. */
static unsigned direction_at(const hs_step *step, int64_t x)
{
    return x > HS_MAX_OPERAND ? UP : direction(x, x * step->factor + step->shift);
}

/* A move such as *2-5 lowers 3 and raises 6. Its gain grows with the position, so the lowest
 * position it can leave from and the upper wall show every direction it has. */
static unsigned directions(const hs_move *move, const hs_rules *rules)
{
    hs_step step = hs_step_of(move);
    if (step.divides)
        return step.factor > 1 ? DOWN : 0;
    if (step.factor == 1)
        return direction(0, step.shift);
    if (step.shift >= 0)
        return UP;
    int64_t lowest = (rules->min - step.shift + step.factor - 1) / step.factor;
    lowest = lowest < rules->min ? rules->min : lowest;
    if (lowest > rules->max)
        return 0;
    return direction_at(&step, lowest) | direction_at(&step, rules->max);
}

bool hs_free_moves_descend(const hs_rules *rules)
{
    for (size_t i = 0; i < rules->count; i++)
        if (rules->moves[i].cost == 0 && (directions(&rules->moves[i], rules) & DOWN))
            return true;
    return false;
}

hs_walls hs_usable_walls(const hs_rules *rules, int64_t n, int64_t k)
{
    unsigned all = 0;
    for (size_t i = 0; i < rules->count; i++)
        all |= directions(&rules->moves[i], rules);
    if (all == (UP | DOWN))
        return (hs_walls){rules->min, rules->max};
    return (hs_walls){hs_min(n, k), hs_max(n, k)};
}

static bool listed_before(const hs_rules *rules, size_t index)
{
    const hs_move *move = &rules->moves[index];
    for (const hs_move *other = rules->moves; other < move; other++)
        if (are_alike(other, move))
            return true;
    return false;
}

hs_status hs_rules_check(const hs_rules *rules, size_t *culprit)
{
    if (!rules)
        return HS_OK;
    if (rules->min < 0 || rules->min > rules->max || rules->max > HS_MAX_WALL)
        return HS_BAD_WALLS;
    if (rules->count < 1 || rules->count > HS_MAX_MOVES)
        return HS_BAD_MOVE_COUNT;
    unsigned free_directions = 0;
    for (size_t i = 0; i < rules->count; i++) {
        if (culprit)
            *culprit = i;
        hs_status status = hs_move_check(&rules->moves[i]);
        if (status != HS_OK)
            return status;
        if (listed_before(rules, i))
            return HS_REPEATED_MOVE;
        if (rules->moves[i].cost == 0)
            free_directions |= directions(&rules->moves[i], rules);
        if (free_directions == (UP | DOWN))
            return HS_FREE_BOTH_WAYS;
    }
    return HS_OK;
}

bool hs_rules_scale_by(const hs_rules *rules, char op)
{
    for (size_t i = 0; i < rules->count; i++)
        if (rules->moves[i].op == op && rules->moves[i].operand > 1)
            return true;
    return false;
}

bool hs_costs_are_even(const hs_rules *rules)
{
    for (size_t i = 0; i < rules->count; i++)
        if (rules->moves[i].cost != rules->moves[0].cost)
            return false;
    return rules->moves[0].cost > 0;
}

int64_t hs_longest_stride(const hs_rules *rules, int64_t sign)
{
    int64_t longest = 0;
    for (size_t i = 0; i < rules->count; i++) {
        const hs_step step = hs_step_of(&rules->moves[i]);
        if (step.factor == 1)
            longest = hs_max(longest, sign * step.shift);
    }
    return longest;
}

bool hs_rules_are_wide(const hs_rules *rules)
{
    for (size_t i = 0; i < rules->count; i++) {
        const hs_move *move = &rules->moves[i];
        const bool is_stride = move->op == '+' || move->op == '-';
        if (is_stride ? move->operand != 1 || move->cost == 0 : move->operand < 2)
            return false;
    }
    return !hs_rules_multiply_and_divide(rules);
}
