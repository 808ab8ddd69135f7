/* Writes what a search found: time, ways, path and runs. */
#pragma once

#include "game/fields.h"
#include "game/question.h"
#include "writer.h"

#define MAX_PATH_POSITIONS INT64_C(10000000)
#define MAX_ANSWER_POSITIONS INT64_C(100000000)

typedef struct {
    const question *asked;
    hs_answer found;
    hs_way way; /* of length 0 when k is out of reach, or when no field needs it */
} answer;

/* Picks way 0 from the solver's last search, if a field has a use for it. */
answer answer_of(hs_solver *solver, const question *asked, hs_answer found,
                 const field_list *fields);

/* Adds `length` to the positions of an answer, and fails at either limit above. */
bool answer_count_path(int64_t length, int64_t *positions, error_info *error);

/* The whole answer of /solve, but for the line end after JSON. */
void answer_write(writer *out, const answer *whole, const field_list *fields);

/* Its parts, for the routes whose answers share them. The first opens a JSON object. */
void answer_write_question(writer *out, const question *asked);
void answer_write_ways(writer *out, const char *prefix, int64_t ways);
void answer_write_fields(writer *out, const answer *whole, const field_list *fields);
