#include "answer.h"

#include <inttypes.h>

#include "base/cell.h"

#define KEY(name)                                                                                  \
    {                                                                                              \
        ",\"" name "\":", sizeof(name) + 3                                                         \
    }

answer answer_of(hs_solver *solver, const question *asked, hs_answer found,
                 const field_list *fields)
{
    answer whole = {.asked = asked, .found = found};
    if (found.ways > 0 && (fields_have(fields, FIELD_PATH) || fields_have(fields, FIELD_RUNS)))
        hs_way_at(solver, 0, &whole.way);
    return whole;
}

bool answer_count_path(int64_t length, int64_t *positions, error_info *error)
{
    if (length > MAX_PATH_POSITIONS) {
        fail(error, ANSWER_TOO_LARGE, "fields",
             "the path has %" PRId64 " positions, and the limit is %" PRId64, length,
             MAX_PATH_POSITIONS);
        error_add_number(error, "positions", length);
        return error_set_limit(error, "path_too_long", MAX_PATH_POSITIONS);
    }
    *positions += length;
    if (*positions <= MAX_ANSWER_POSITIONS)
        return true;
    fail(error, ANSWER_TOO_LARGE, "fields", "the paths have over %" PRId64 " positions in all",
         MAX_ANSWER_POSITIONS);
    return error_set_limit(error, "too_many_positions", MAX_ANSWER_POSITIONS);
}

const char *answer_fields_without_path(answer_format format)
{
    return format == FORMAT_JSON ? "fields=time,ways,runs" : "fields=time,ways";
}

void answer_write_question(writer *out, const question *asked)
{
    writer_puts(out, "{");
    question_write(&out->text, asked, false);
}

void answer_write_ways(writer *out, const char *prefix, int64_t ways)
{
    writer_puts(out, prefix);
    if (ways > MAX_EXACT_NUMBER)
        writer_puts(out, "null");
    else
        writer_number(out, "", ways);
}

static void write_way(writer *out, const answer *whole, field id)
{
    writer_puts(out, out->as_text ? "" : "[");
    if (id == FIELD_PATH)
        writer_path(out, &whole->asked->rules, whole->asked->n, &whole->way);
    else
        writer_runs(out, &whole->asked->rules, &whole->way);
    writer_puts(out, out->as_text ? "" : "]");
}

static void write_value(writer *out, const answer *whole, field id)
{
    if (id == FIELD_TIME)
        writer_number(out, "", whole->found.time);
    else if (id == FIELD_WAYS)
        answer_write_ways(out, "", whole->found.ways);
    else if (id == FIELD_ID)
        buffer_append(&out->text, whole->id.at, whole->id.length);
    else if (whole->way.length == 0)
        writer_number(out, "", HS_NONE);
    else
        write_way(out, whole, id);
}

void answer_write_fields(writer *out, const answer *whole, const field_list *fields)
{
    static const span keys[FIELD_COUNT] = {KEY("time"), KEY("ways"), KEY("path"), KEY("runs"),
                                           KEY("id")};
    for (size_t i = 0; i < fields->count; i++) {
        const span key = span_skip(keys[fields->of[i]], i == 0); /* the first has no comma */
        if (!out->as_text)
            buffer_append(&out->text, key.at, key.length);
        write_value(out, whole, fields->of[i]);
        if (out->as_text)
            writer_puts(out, "\n");
    }
}

void answer_write(writer *out, const answer *whole, const field_list *fields)
{
    if (out->as_text) {
        answer_write_fields(out, whole, fields);
        return;
    }
    answer_write_question(out, whole->asked);
    writer_puts(out, ",");
    answer_write_fields(out, whole, fields);
    writer_puts(out, "}");
}

void answer_write_csv_head(writer *out, const field_list *fields)
{
    writer_puts(out, "\ufeffn,k");
    for (size_t i = 0; i < fields->count; i++)
        buffer_printf(&out->text, ",%s", field_name(fields->of[i]));
    writer_puts(out, "\r\n");
}

/* What is null in JSON is an empty cell. */
static void write_cell(writer *out, const answer *whole, field id)
{
    if (id == FIELD_TIME && whole->found.time != HS_NONE)
        cell_write_number(&out->text, whole->found.time);
    else if (id == FIELD_WAYS && whole->found.ways <= MAX_EXACT_NUMBER)
        cell_write_number(&out->text, whole->found.ways);
    else if (id == FIELD_PATH && whole->way.length == 1)
        cell_write_number(&out->text, whole->asked->n);
    else if (id == FIELD_ID || (id == FIELD_PATH && whole->way.length > 1))
        write_value(out, whole, id);
}

void answer_write_csv_row(writer *out, const answer *whole, const field_list *fields)
{
    cell_write_number(&out->text, whole->asked->n);
    writer_puts(out, ",");
    cell_write_number(&out->text, whole->asked->k);
    for (size_t i = 0; i < fields->count; i++) {
        writer_puts(out, ",");
        write_cell(out, whole, fields->of[i]);
    }
    writer_puts(out, "\r\n");
}
