/* /problems, and what is below it */
#include "api/read/layout.h"
#include "api/write/problem.h"
#include "api/write/writer.h"
#include "game/verdict.h"
#include "handlers.h"
#include "problems/generate/test_set.h"
#include "problems/output.h"
#include "search.h"

static const problem_info *find(const http_request *request)
{
    span rest = span_skip(request->path, strlen("/problems/"));
    const problem_info *problem = problem_find(span_take_until(&rest, '/'), request->error);
    if (!problem)
        error_advise(request->error, "/problems lists them all");
    return problem;
}

http_outcome serve_problems(const http_request *request, http_response *response)
{
    if (!members_refuse_rules(request->query, request->error))
        return HTTP_FAILED;
    response->has_etag = true;
    writer out = writer_new(response, false);
    for (const problem_info *problem = problems; problem->id; problem++) {
        writer_puts(&out, problem == problems ? "{\"problems\":[" : ",");
        problem_write(&out.text, problem);
    }
    writer_puts(&out, "]}\n");
    return writer_send(&out, request, response);
}

http_outcome serve_problem(const http_request *request, http_response *response)
{
    const problem_info *problem = find(request);
    if (!problem || !members_refuse_rules(request->query, request->error))
        return HTTP_FAILED;
    response->has_etag = true;
    writer out = writer_new(response, false);
    problem_write(&out.text, problem);
    writer_puts(&out, "\n");
    return writer_send(&out, request, response);
}

static void write_tests(buffer *out, const problem_info *problem, const test_set *tests)
{
    buffer input = {0};
    quote_member(out, "{\"problem\":", problem->id);
    for (size_t i = 0; i < tests->inputs.count; i++) {
        input.length = 0;
        input_write(problem, &tests->inputs.of[i], &input);
        quote_member(out, i == 0 ? ",\"tests\":[{\"name\":" : "},{\"name\":", tests->names[i]);
        buffer_puts(out, ",\"input\":");
        quote_json(out, buffer_span(&input));
    }
    buffer_puts(out, "}]}\n");
    out->failed |= input.failed;
    buffer_free(&input);
}

/* Returns the document as a string to free, or NULL when memory is out. */
static char *make_tests(const problem_info *problem, hs_solver *solver)
{
    buffer text = {0};
    test_set *tests = malloc(sizeof *tests);
    const bool are_made = tests && test_set_make(problem, NO_SEED, solver, tests) == HS_OK;
    if (are_made)
        write_tests(&text, problem, tests);
    free(tests);
    buffer_append(&text, "", 1);
    if (!are_made || text.failed)
        buffer_free(&text);
    return text.data;
}

/* A problem's tests never change, so the first request makes them for all later ones. */
http_outcome serve_problem_tests(const http_request *request, http_response *response)
{
    static char *_Atomic documents[PROBLEM_COUNT];
    const problem_info *problem = find(request);
    if (!problem || !members_refuse_rules(request->query, request->error))
        return HTTP_FAILED;
    char *_Atomic *document = &documents[problem - problems];
    if (!*document && request->most_work < HS_MAX_WORK)
        return HTTP_NEEDS_WORKER;
    char *made = *document ? NULL : make_tests(problem, request->scratch);
    if (made && !atomic_compare_exchange_strong(document, &(char *){NULL}, made))
        free(made);
    if (!*document)
        return http_done_if(account_out_of_memory(request->account));
    response->has_etag = true;
    writer out = writer_new(response, false);
    writer_puts(&out, *document);
    return writer_send(&out, request, response);
}

typedef struct {
    const problem_info *problem;
    problem_input input;
    answer_format format;
    buffer right;
    fault_list faults;
} attempt;

static bool read_attempt(const http_request *request, members *given, attempt *made)
{
    span text;
    *made = (attempt){.problem = find(request), .right.account = request->account};
    return made->problem && members_read_body(given) &&
           layout_read_format(given, false, &made->format) &&
           value_required_text(&given->of[MEMBER_INPUT], given->memory, &text, given->error) &&
           input_read(made->problem, text, &made->input, given->error);
}

static void write_solution(buffer *out, const attempt *made)
{
    if (made->format == FORMAT_TEXT) {
        buffer_append(out, made->right.data, made->right.length);
        return;
    }
    quote_member(out, "{\"problem\":", made->problem->id);
    buffer_puts(out, ",\"output\":");
    quote_json(out, buffer_span(&made->right));
    buffer_puts(out, ",\"questions\":[");
    for (size_t i = 0; i < made->input.count && !made->problem->quirks.target_moves; i++) {
        question asked = case_question(made->problem, &made->input.cases[i]);
        buffer_puts(out, i == 0 ? "{" : ",{");
        question_write(out, &asked, true);
        buffer_puts(out, "}");
    }
    buffer_puts(out, "]}\n");
}

static void write_verdict(buffer *out, const attempt *made)
{
    if (made->format == FORMAT_TEXT) {
        verdict_write_text(out, &made->faults);
        return;
    }
    quote_member(out, "{\"problem\":", made->problem->id);
    buffer_printf(out, ",\"correct\":%s,\"expected\":", made->faults.count == 0 ? "true" : "false");
    quote_json(out, buffer_span(&made->right));
    buffer_puts(out, ",\"faults\":");
    verdict_write_json(out, &made->faults);
    buffer_puts(out, "}\n");
}

/* With nothing printed, the answer is the solution. */
static http_outcome answer(const http_request *request, attempt *made, const span *printed,
                           http_response *response)
{
    if (request->log_notes && made->input.count == 1) {
        const question asked = case_question(made->problem, &made->input.cases[0]);
        search_note(request, &asked);
    }
    hs_status status = output_judge(made->problem, &made->input, request->scratch,
                                    request->most_work, &made->right, printed, &made->faults);
    http_outcome outcome = search_outcome(request, status);
    if (outcome == HTTP_DONE) {
        writer out = writer_new(response, made->format == FORMAT_TEXT);
        if (printed)
            write_verdict(&out.text, made);
        else
            write_solution(&out.text, made);
        outcome = writer_send(&out, request, response);
    }
    buffer_free(&made->right);
    return outcome;
}

static http_outcome solve(const http_request *request, members *given, http_response *response)
{
    attempt made;
    return read_attempt(request, given, &made) ? answer(request, &made, NULL, response)
                                               : HTTP_FAILED;
}

static http_outcome check(const http_request *request, members *given, http_response *response)
{
    attempt made;
    if (!read_attempt(request, given, &made))
        return HTTP_FAILED;
    const value *output = &given->of[MEMBER_OUTPUT];
    span printed = span_of("");
    bool is_empty = !output->given && body_has_empty_file(given->body.text);
    if (!is_empty && !value_required_text(output, given->memory, &printed, given->error))
        return HTTP_FAILED;
    return answer(request, &made, &printed, response);
}

#define TAKES_INPUT (TAKES(MEMBER_INPUT) | TAKES(MEMBER_FORMAT))

const members_route problem_solve_route = {TAKES_INPUT, solve};
const members_route problem_check_route = {TAKES_INPUT | TAKES(MEMBER_OUTPUT), check};
