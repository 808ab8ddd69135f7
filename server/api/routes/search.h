/* Runs a question's search for a handler, in its thread's scratch, which then holds the ways. */
#pragma once

#include "game/question.h"
#include "http/handler.h"

/* HTTP_DONE means that the handler may go on. */
http_outcome search_question(const http_request *request, question *asked, hs_answer *found);

/* What a status of the solver means to a handler. */
http_outcome search_outcome(const http_request *request, hs_status status);

static inline effort search_effort(const http_request *request)
{
    return request->on_worker ? EFFORT_ANY : EFFORT_QUICK;
}
