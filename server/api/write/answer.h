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
    span id;    /* a batch's, already in the answer's format */
} answer;

/* Makes an answer of the solver's last search. It picks way 0 only if a field needs it. */
answer answer_of(hs_solver *solver, const question *asked, hs_answer found,
                 const field_list *fields);

/* Adds a path's length to an answer's count of positions. Fails if either is over its limit. */
bool answer_count_path(int64_t length, int64_t *positions, error_info *error);

/* Returns what to ask for in place of a path that is too long. Only JSON has runs. */
const char *answer_fields_without_path(answer_format format);

/* Writes the whole answer of /solve, without the line end that follows JSON. */
void answer_write(writer *out, const answer *whole, const field_list *fields);

/* Opens a JSON object, and writes the question's ends and walls. */
void answer_write_question(writer *out, const question *asked);

/* Writes the prefix and a count of ways, which is null past MAX_EXACT_NUMBER. */
void answer_write_ways(writer *out, const char *prefix, int64_t ways);

/* Writes the listed fields, as JSON members or as lines of text. */
void answer_write_fields(writer *out, const answer *whole, const field_list *fields);

/* Writes the head of a CSV file, and one answer as its row. The writer must be one for text. */
void answer_write_csv_head(writer *out, const field_list *fields);
void answer_write_csv_row(writer *out, const answer *whole, const field_list *fields);
