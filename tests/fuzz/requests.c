/* libFuzzer's entry: runs the handlers, and so every reader and the move parser, without sockets.
 *
 * An input is "ROUTE QUERY|BODY", where ROUTE is a digit and the space picks a problem. Besides
 * what the sanitizers see, it aborts if a reply is not JSON, is not as long as it said, or leaves a
 * charge behind.
 */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/read/json.h"
#include "api/routes/routes.h"
#include "hideseek.h"
#include "http/response.h"
#include "problems/problems.h"

enum {
    QUESTION_ROUTES = 7,
    BLOCK = 32 * 1024,
    LONGEST_READ = 256 * 1024
};

static void require_json(span text)
{
    cJSON *parsed = cJSON_ParseWithLength(text.at, text.length);
    assert(parsed && text.length > 0 && text.at[text.length - 1] == '\n');
    cJSON_Delete(parsed);
}

static void read_stream(const http_stream *stream, void *scratch, buffer *whole)
{
    while (whole->length < stream->length && buffer_reserve(whole, BLOCK)) {
        size_t left = stream->length - whole->length;
        size_t made = stream->pull(stream->state, scratch, whole->data + whole->length,
                                   left < BLOCK ? left : BLOCK);
        assert(made > 0 && made <= left);
        whole->length += made;
    }
    char spare[64];
    assert(stream->pull(stream->state, scratch, spare, sizeof spare) == 0);
}

static void inspect_reply(const http_response *reply, void *scratch, buffer *whole)
{
    if (reply->stream.length + reply->text.length + reply->shared.length > LONGEST_READ)
        return;
    span text = buffer_span(&reply->text);
    if (reply->stream.pull)
        read_stream(&reply->stream, scratch, whole);
    buffer_append(whole, text.at, reply->shared_at);
    buffer_append(whole, reply->shared.at, reply->shared.length);
    buffer_append(whole, text.at + reply->shared_at, text.length - reply->shared_at);
    if (strcmp(reply->type, "application/json") == 0)
        require_json(buffer_span(whole));
}

static void serve(const http_route *route, const char *path, span query, span text,
                  hs_solver *solver)
{
    static budget shared;
    account payer = {.budget = &shared};
    error_info error;
    error_clear(&error);
    const http_request request = {
        .is_post = true,
        .path = span_of(path),
        .query = query,
        .body = text,
        .context = route->context,
        .scratch = solver,
        .most_work = 100000,
        .account = &payer,
        .error = &error,
    };
    http_response response = {.text.account = &payer};
    buffer whole = {0};
    http_outcome outcome = route->handler(&request, &response);
    if (outcome == HTTP_DONE) {
        inspect_reply(&response, solver, &whole);
    } else if (outcome == HTTP_FAILED && !payer.out_of_memory) {
        error_write(&error, &whole);
        require_json(buffer_span(&whole));
    }
    buffer_free(&whole);
    response_free(&response);
    assert(payer.held == 0 && shared == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const http_app *app;
    static hs_solver *solver;
    if (!app) {
        app = api_init();
        solver = hs_solver_new();
    }
    if (size < 2)
        return 0;
    span rest = {(const char *)data + 2, size - 2};
    span query = span_take_until(&rest, '|');
    hs_move move;
    hs_move_parse(rest.at, rest.length, &move);
    char path[64];
    const problem_info *problem = problems;
    for (size_t skipped = data[1] % 32; skipped > 0 && problem[1].id; skipped--)
        problem++;
    const http_route *route = &app->routes[(size_t)(data[0] ^ '0') % QUESTION_ROUTES];
    snprintf(path, sizeof path, "/problems/%s", problem->id);
    serve(route, path, query, rest, solver);
    return 0;
}
