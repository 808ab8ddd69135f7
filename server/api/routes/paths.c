/* GET|POST /paths */
#include <inttypes.h>

#include "api/read/layout.h"
#include "api/read/question_reader.h"
#include "api/write/answer.h"
#include "handlers.h"
#include "search.h"

enum {
    USUAL_LIMIT = 100,
    MAX_LIMIT = 1000,
    WORK_PER_WAY = 400 /* to write it */
};

typedef struct {
    int64_t offset, limit;
    layout chosen;
} page;

static bool read_page(const members *given, page *wanted)
{
    error_info *error = given->error;
    const value *offset = &given->of[MEMBER_OFFSET];
    *wanted = (page){0, USUAL_LIMIT, {{{FIELD_PATH}, 1}, FORMAT_JSON}};
    return value_optional_integer(offset, 0, HS_MAX_POSITION, &wanted->offset, error) &&
           value_optional_integer(&given->of[MEMBER_LIMIT], 1, MAX_LIMIT, &wanted->limit, error) &&
           layout_require_json(given) &&
           layout_read(given, FIELD_PATH, FIELD_RUNS, &wanted->chosen);
}

/* The first `fitting` ways were within the limits. If none was, the first is one long path. */
static bool advise(int64_t fitting, error_info *error)
{
    if (fitting == 0)
        return error_advise(error, "fields=runs would fit");
    return error_advise(error, "limit=%" PRId64 " would fit", fitting);
}

/* Some searches trace a way position by position, and then those count even for runs. */
static bool write_ways(writer *out, hs_solver *solver, answer *each, const page *wanted,
                       error_info *error)
{
    const bool has_path = fields_have(&wanted->chosen.fields, FIELD_PATH);
    int64_t positions = 0;
    for (int64_t i = 0; i < wanted->limit; i++) {
        const int64_t work_before = hs_last_work(solver);
        if (hs_way_at(solver, wanted->offset + i, &each->way) != HS_OK)
            break;
        const bool was_traced = hs_last_work(solver) > work_before;
        if ((has_path || was_traced) && !answer_count_path(each->way.length, &positions, error))
            return advise(i, error);
        writer_puts(out, i == 0 ? "{" : ",{");
        answer_write_fields(out, each, &wanted->chosen.fields);
        writer_puts(out, "}");
        if (!writer_check_size(out, error))
            return advise(i, error);
    }
    return true;
}

/* Picking a way costs no more than the search did. */
static int64_t work_of(const page *wanted, hs_answer found, const hs_solver *solver)
{
    int64_t left = found.ways > wanted->offset ? found.ways - wanted->offset : 0;
    int64_t ways = left < wanted->limit ? left : wanted->limit;
    return ways * (hs_last_work(solver) + WORK_PER_WAY);
}

static http_outcome list_paths(const http_request *request, members *given, http_response *response)
{
    question asked;
    page wanted;
    if (!members_read_body(given) || !question_read(given, &asked) || !read_page(given, &wanted))
        return HTTP_FAILED;
    answer each = {.asked = &asked};
    http_outcome searched = search_question(request, &asked, &each.found);
    if (searched != HTTP_DONE)
        return searched;
    if (work_of(&wanted, each.found, request->scratch) > request->most_work)
        return HTTP_NEEDS_WORKER;

    writer out = writer_new(response, false);
    answer_write_question(&out, &asked);
    writer_number(&out, ",\"time\":", each.found.time);
    answer_write_ways(&out, ",\"ways\":", each.found.ways);
    writer_number(&out, ",\"offset\":", wanted.offset);
    writer_puts(&out, ",\"paths\":[");
    if (!write_ways(&out, request->scratch, &each, &wanted, request->error)) {
        writer_free(&out);
        return HTTP_FAILED;
    }
    writer_puts(&out, "]}\n");
    return writer_send(&out, request, response);
}

const members_route paths_route = {TAKES_PAIR | TAKES(MEMBER_OFFSET) | TAKES(MEMBER_LIMIT) |
                                       TAKES_LAYOUT | TAKES_RULES,
                                   list_paths};
