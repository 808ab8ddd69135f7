/* Seeded values and cases within a problem's limits. */
#pragma once

#include "input.h"

typedef struct {
    const problem_info *problem;
    uint64_t seed;
} sampler;

typedef enum {
    SPREAD_SMALL,     /* within 40 of the lowest */
    SPREAD_EVEN,      /* over the whole range */
    SPREAD_MAGNITUDE, /* with any number of digits */
    SPREAD_HIGH,      /* in the top eighth */
    SPREAD_EDGE,      /* at or beside a limit, or half the upper one */
    SPREAD_MIXED,     /* each value in one of the ways above */
} spread;

enum {
    EDGE_COUNT = 8
};

int64_t sample_up_to(sampler *self, int64_t last);

/* The edges of a range, numbered from 0; the first two are its limits. */
int64_t sample_edge(value_range range, size_t which);

problem_case sample_case(sampler *self, spread how);

/* A case whose k is found by random moves from its n, for problems where few are within reach. It
 * may be invalid. */
problem_case sample_reachable(sampler *self, spread how);
problem_case sample_one_move_apart(sampler *self);

/* A small case. Where the line has an end and a move multiplies, k is that end, and n is where the
 * move lands just past it if anywhere does. It may be invalid. */
problem_case sample_past_the_end(sampler *self);

/* A case that one move would take just past a wall, and another back to k. It may be invalid. */
problem_case sample_through_wall(sampler *self, bool is_lower);
