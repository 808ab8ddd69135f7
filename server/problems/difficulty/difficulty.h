/* How hard a case is, as the number of moves that a plain search tries on it.
 *
 * The tests of a problem are chosen by this number, and a teacher's rules and seed must give the
 * same tests in every release. So this folder counts with searches of its own, which find no
 * answers, and the solver is free to change. Nothing here may be tuned: a test pins the result.
 */
#pragma once

#include "game/question.h"

typedef struct difficulty_meter difficulty_meter;

/* Makes the scratch memory for measuring, of which only the used part is touched. Returns NULL when
 * memory is out. Release it with free(). */
difficulty_meter *difficulty_meter_new(void);

/* Measures a valid question. The classic moves on an open line count as 0. */
int64_t difficulty_of(difficulty_meter *meter, const question *asked);

/* Measures the same question with a target that moves, as in Baekjoon 17071. */
int64_t difficulty_of_chase(difficulty_meter *meter, const question *asked);
