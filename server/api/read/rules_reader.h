/* Reads the moves and the walls of a question, whether they came in a request or as options. */
#pragma once

#include "game/question.h"
#include "value.h"

typedef struct {
    const value *moves, *min, *max; /* each may be absent */
} rule_values;

/* Fills in all of the question but n and k. `full` says that the full search must be used. */
bool rules_read(rule_values given, bool full, question *asked, error_info *error);

/* Fails unless the question's rules can be searched. Sets `full` if they are not wide. */
bool rules_check(question *asked, error_info *error);

/* Adds to an error why the line cannot go past HS_MAX_LINE, and returns false. */
bool rules_advise_on_short_line(const hs_rules *rules, error_info *error);
