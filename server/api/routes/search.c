#include "search.h"

#define NO_REMEDY "so the service cannot answer this question"

http_outcome search_outcome(const http_request *request, hs_status status)
{
    if (status == HS_TOO_MUCH_WORK)
        return HTTP_NEEDS_WORKER;
    error_info *error = request->error;
    if (status == HS_NO_MEMORY) {
        account_out_of_memory(request->account);
    } else if (status == HS_SEARCH_TOO_LARGE) {
        fail(error, SEARCH_TOO_LARGE, NULL, "the search is too large, " NO_REMEDY);
        error_set_limit(error, "search_too_wide", HS_MAX_LINE);
    } else if (status == HS_NEEDS_WALL) {
        fail(error, SEARCH_TOO_LARGE, "max",
             "the search is too large on so long a line; asked with a max of up to %d, this one "
             "question is always answered, but that wall can change the answer",
             HS_MAX_LINE);
        error_set_limit(error, "needs_max", HS_MAX_LINE);
    } else if (status == HS_TIME_TOO_LARGE) {
        fail(error, ANSWER_TOO_LARGE, NULL, "%s, " NO_REMEDY, hs_status_text(status));
        error_set_limit(error, "time_too_large", INT64_MAX);
    } else if (status != HS_OK) {
        fail(error, INVALID_VALUE, NULL, "%s", hs_status_text(status));
    }
    return http_done_if(status == HS_OK);
}

void search_note(const http_request *request, const question *asked)
{
    if (!request->log_notes)
        return;
    buffer_puts(request->log_notes, ",");
    question_write(request->log_notes, asked, true);
}

http_outcome search_question(const http_request *request, const question *asked, hs_answer *found)
{
    search_note(request, asked);
    return search_outcome(request,
                          question_solve(asked, request->scratch, request->most_work, found));
}
