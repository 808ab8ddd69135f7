/* Reads the moves and the walls of a question, whether they came in a request or as options. */
#pragma once

#include "game/question.h"
#include "value.h"

typedef struct {
    const value *moves, *min, *max; /* each may be absent */
} rule_values;

/* Fills in the question's rules. Its `full` must be set already. */
bool rules_read(rule_values given, question *asked, error_info *error);
