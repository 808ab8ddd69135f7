/* A plain search for lines too long for the oracle. It shares no code with the library: it goes
 * forwards only, in 128 bits, and keeps every position within a given time of n. */
#pragma once

#include <stdbool.h>

#include "hideseek.h"

enum {
    BALL_SIZE = 600
};

typedef struct {
    hs_rules rules;
    size_t count;
    bool is_whole;                                  /* nothing else can be reached */
    int64_t positions[BALL_SIZE], times[BALL_SIZE]; /* in order of time */
    size_t settled;                                 /* how many have all of their ways inside */
    int next[BALL_SIZE][HS_MAX_MOVES]; /* where a move leads in the least time, or -1 */
    int64_t ways[BALL_SIZE];           /* to the target of ball_aim */
} ball;

/* Where a move leads between the walls, or HS_NONE. */
int64_t ball_step(const hs_rules *rules, size_t move, int64_t x);

void ball_grow(ball *self, const hs_rules *rules, int64_t n);

/* The index of x, or -1. */
int ball_find(const ball *self, int64_t x);

/* Counts the shortest ways to a settled position. */
hs_answer ball_aim(ball *self, int target);

/* The way's place among those ways in move order, or -1 if it is none of them. */
int64_t ball_rank(const ball *self, hs_way way);
