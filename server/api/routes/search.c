#include "search.h"

http_outcome search_outcome(const http_request *request, hs_status status)
{
    if (status == HS_SEARCH_TOO_LARGE && !request->on_worker)
        return HTTP_NEEDS_WORKER;
    if (status == HS_NO_MEMORY)
        account_out_of_memory(request->account);
    else if (status == HS_SEARCH_TOO_LARGE)
        fail(
            request->error, SEARCH_TOO_LARGE, NULL,
            "the search would exceed its limit of %d positions; use fewer multipliers or divisors, "
            "or smaller positions",
            HS_MAX_STOPS);
    else if (status != HS_OK)
        fail(request->error, status == HS_TIME_TOO_LARGE ? ANSWER_TOO_LARGE : INVALID_VALUE, NULL,
             "%s", hs_status_text(status));
    return http_done_if(status == HS_OK);
}

/* question_solve takes no short cut for 13549's rules, since the judge chooses tests by how far the
 * jump search spreads. */
http_outcome search_question(const http_request *request, question *asked, hs_answer *found)
{
    if (asked->has_own_rules && !asked->full &&
        hs_solve_pruned(request->scratch, &asked->rules, asked->n, asked->k, found) == HS_OK)
        return HTTP_DONE;
    return search_outcome(request,
                          question_solve(asked, request->scratch, search_effort(request), found));
}
