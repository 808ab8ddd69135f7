/* A search over remainders in place of positions.
 *
 * For any modulus, the remainder before a move limits the remainder after it. So every way is also
 * a way among remainders, and a remainder that this search does not reach is out of reach on any
 * line. The modulus is the greatest common divisor of the strides, since they then change no
 * remainder.
 */
#include "remainders.h"

#include <string.h>

#include "step.h"

enum {
    MODULUS_WITHOUT_STRIDES = 2520, /* every number up to 10 divides it */
    REMAINDER_WORK = 2
};

/* Returns the greatest common divisor of a and b, and sets `*inverse` so that a * inverse leaves
 * that divisor modulo b. */
static int64_t common_divisor(int64_t a, int64_t b, int64_t *inverse)
{
    int64_t times_a = 1;
    int64_t times_b = 0;
    while (b != 0) {
        const int64_t rest = a % b;
        const int64_t times_rest = times_a - a / b * times_b;
        a = b;
        b = rest;
        times_a = times_b;
        times_b = times_rest;
    }
    *inverse = times_a;
    return a;
}

static int64_t modulus_for(const hs_rules *rules)
{
    int64_t modulus = 0;
    for (size_t i = 0; i < rules->count; i++) {
        const hs_step step = hs_step_of(&rules->moves[i]);
        if (step.factor == 1)
            modulus = common_divisor(hs_distance(step.shift, 0), modulus, &(int64_t){0});
    }
    return modulus != 0 ? modulus : MODULUS_WITHOUT_STRIDES;
}

static int64_t modulo(int64_t x, int64_t modulus)
{
    return (x % modulus + modulus) % modulus;
}

void hs_remainders_begin(hs_remainders *self, const hs_rules *rules)
{
    self->modulus = modulus_for(rules);
    memset(self->seen, 0, (size_t)(self->modulus / 64 + 1) * sizeof *self->seen);
}

void hs_remainders_add(hs_remainders *self, int64_t start)
{
    if (hs_remainders_allow(self, start))
        return;
    const int64_t remainder = start % self->modulus;
    self->seen[remainder / 64] |= UINT64_C(1) << (remainder % 64);
    hs_lineset_add(&self->waiting, (uint32_t)remainder);
    self->waiting_count++;
}

/* A division by d leads from r to each y for which d * y leaves r. If there is one, there are as
 * many as the divisor that d shares with the modulus, evenly spaced. */
typedef struct {
    hs_step step;
    int64_t shared, inverse;
} modular_step;

static void take_step(hs_remainders *self, const modular_step *move, int64_t from, hs_meter *meter)
{
    meter->spent += REMAINDER_WORK;
    if (!move->step.divides) {
        hs_remainders_add(self, modulo(from * move->step.factor + move->step.shift, self->modulus));
        return;
    }
    if (from % move->shared != 0)
        return;
    const int64_t spacing = self->modulus / move->shared;
    for (int64_t y = modulo(from / move->shared * move->inverse, spacing); y < self->modulus;
         y += spacing)
        hs_remainders_add(self, y);
    meter->spent += move->shared * REMAINDER_WORK;
}

bool hs_remainders_spread(hs_remainders *self, const hs_rules *rules, hs_meter *meter)
{
    modular_step moves[HS_MAX_MOVES];
    for (size_t i = 0; i < rules->count; i++) {
        moves[i].step = hs_step_of(&rules->moves[i]);
        moves[i].shared = common_divisor(moves[i].step.factor, self->modulus, &moves[i].inverse);
    }
    /* The set is emptied even when the meter runs out, since the next search needs it so. */
    for (; self->waiting_count > 0; self->waiting_count--) {
        const int64_t from = hs_lineset_take(&self->waiting);
        for (size_t i = 0; i < rules->count && !hs_meter_is_over(meter); i++)
            take_step(self, &moves[i], from, meter);
    }
    return !hs_meter_is_over(meter);
}
