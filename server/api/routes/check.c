/* POST /check */
#include <inttypes.h>

#include "api/read/claim_reader.h"
#include "api/read/layout.h"
#include "api/read/question_reader.h"
#include "api/write/answer.h"
#include "game/glued.h"
#include "game/lines.h"
#include "game/verdict.h"
#include "handlers.h"
#include "search.h"

/* Whether the claim is the right number with more digits stuck to it. */
static bool runs_on(const claim *said, int64_t right)
{
    span rest = said->word;
    return glued_take(&rest, right) && rest.length > 0;
}

/* Lost line ends can only have joined a value to one that should follow it. */
static void advise_on_line_ends(fault_list *faults, const claims *made, const question *asked,
                                hs_answer found)
{
    const int64_t right[CLAIM_COUNT] = {found.time, found.ways, asked->n};
    for (fault *each = faults->of; each < faults->of + faults->count; each++) {
        bool is_followed =
            each->field == FIELD_PATH ? asked->n != asked->k : each->field != made->last;
        if (is_followed && runs_on(&made->of[each->field], right[each->field]))
            text_append(each->detail, sizeof each->detail, "; " LINE_ENDS_ADVICE);
    }
}

/* Returns false if memory ran out. */
static bool find_faults(const solved_question *solved, const claims *made, fault_list *faults)
{
    faults_find(solved, NULL, made, faults);
    if (made->printed.count == 0 || faults->count == 0)
        return true;
    char input[2 * LONGEST_NUMBER] = "";
    char values[2 * LONGEST_NUMBER] = "";
    text_append(input, sizeof input, "%" PRId64 " %" PRId64, solved->asked->n, solved->asked->k);
    for (size_t i = 0; i < made->printed.count && made->printed.of[i] != FIELD_PATH; i++)
        text_append(values, sizeof values, "%" PRId64 "\n",
                    made->printed.of[i] == FIELD_TIME ? solved->found.time : solved->found.ways);
    const right_output right = {solved, NULL, made->printed, 1, span_of(values), span_of(input)};
    return lines_explain(&right, made->output, made->path.account, faults);
}

static http_outcome judge(const http_request *request, members *given, claims *made,
                          http_response *response)
{
    question asked;
    answer_format format = FORMAT_JSON;
    if (!claims_read(given, made) || !question_read(given, &asked) ||
        !layout_read_format(given, false, &format))
        return HTTP_FAILED;
    hs_answer found;
    http_outcome searched = search_question(request, &asked, &found);
    if (searched != HTTP_DONE)
        return searched;
    if (made->of[FIELD_WAYS].kind != CLAIM_NONE && found.ways > MAX_EXACT_NUMBER) {
        fail(request->error, INVALID_VALUE, "ways",
             "there are over 9007199254740991 ways, which is too many to check; leave the claim of "
             "ways out");
        return HTTP_FAILED;
    }

    fault_list faults;
    if (!find_faults(&(solved_question){&asked, found, request->scratch}, made, &faults))
        return HTTP_FAILED;
    if (given->body.may_lack_line_ends && !given->of[MEMBER_OUTPUT].given)
        advise_on_line_ends(&faults, made, &asked, found);
    writer out = writer_new(response, format == FORMAT_TEXT);
    if (out.as_text) {
        verdict_write_text(&out.text, &faults);
    } else {
        answer_write_question(&out, &asked);
        writer_puts(&out, faults.count == 0 ? ",\"correct\":true" : ",\"correct\":false");
        writer_number(&out, ",\"expected\":{\"time\":", found.time);
        answer_write_ways(&out, ",\"ways\":", found.ways);
        writer_puts(&out, "},\"faults\":");
        verdict_write_json(&out.text, &faults);
        writer_puts(&out, "}\n");
    }
    return writer_send(&out, request, response);
}

static http_outcome check(const http_request *request, members *given, http_response *response)
{
    claims made = {.path.account = request->account};
    http_outcome outcome = judge(request, given, &made, response);
    buffer_free(&made.path);
    return outcome;
}

#define TAKES_CLAIMS                                                                               \
    (TAKES(MEMBER_TIME) | TAKES(MEMBER_WAYS) | TAKES(MEMBER_PATH) | TAKES(MEMBER_OUTPUT))

const members_route check_route = {TAKES_PAIR | TAKES_CLAIMS | TAKES_LAYOUT | TAKES_RULES, check};
