/* Runs a question's search for a handler, in its thread's scratch, which then holds the ways. */
#pragma once

#include "game/question.h"
#include "http/handler.h"

/* Notes a question for the request's line in the log. */
void search_note(const http_request *request, const question *asked);

/* Notes a question and solves it. Unless it returns HTTP_DONE, the handler must return what it
 * returned. */
http_outcome search_question(const http_request *request, const question *asked, hs_answer *found);

/* Turns a status of the solver into a handler's outcome, and describes any error. */
http_outcome search_outcome(const http_request *request, hs_status status);
