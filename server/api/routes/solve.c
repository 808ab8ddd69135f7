/* GET|POST /solve */
#include "api/read/layout.h"
#include "api/read/question_reader.h"
#include "api/write/answer.h"
#include "handlers.h"
#include "search.h"

static http_outcome solve(const http_request *request, members *given, http_response *response)
{
    question asked;
    layout chosen = {{{FIELD_TIME, FIELD_WAYS, FIELD_PATH}, 3}, FORMAT_JSON};
    if (!members_read_body(given) || !question_read(given, &asked) ||
        !layout_read(given, FIELD_TIME, FIELD_RUNS, &chosen))
        return HTTP_FAILED;
    hs_answer found;
    http_outcome searched = search_question(request, &asked, &found);
    if (searched != HTTP_DONE)
        return searched;

    answer whole = answer_of(request->scratch, &asked, found, &chosen.fields);
    int64_t positions = 0;
    if (fields_have(&chosen.fields, FIELD_PATH) &&
        !answer_count_path(whole.way.length, &positions, request->error))
        return http_done_if(error_advise(request->error, "%s would fit",
                                         answer_fields_without_path(chosen.format)));
    writer out = writer_new(response, chosen.format == FORMAT_TEXT);
    answer_write(&out, &whole, &chosen.fields);
    writer_puts(&out, out.as_text ? "" : "\n");
    return writer_send(&out, request, response);
}

const members_route solve_route = {TAKES_PAIR | TAKES_SOLVE_OPTIONS, solve};
