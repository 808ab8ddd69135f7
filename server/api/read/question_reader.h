/* Reads a question from members: n and k, search, and the rules' moves, min and max. */
#pragma once

#include "game/question.h"
#include "members.h"

/* Reads all but n and k. `full` is what the route demands. */
bool question_read_rules(const members *given, bool full, question *asked);

/* Reads a position of the question's line. */
bool question_read_position(const question *asked, const value *item, int64_t *position,
                            error_info *error);

/* Reads n and k. If max was not given and they exceed its default, it moves far off. */
bool question_read_ends(question *asked, const value *n, const value *k, error_info *error);

bool question_read(const members *given, question *asked);
