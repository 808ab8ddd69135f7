/* POST /batch
 *
 * A first pass finds any error and the answer's length before a byte is sent. With the classic
 * moves it keeps only times and counts, and each item is written again as the client reads. Other
 * searches can be too slow for the event loop that sends, so with custom moves the first pass keeps
 * the text.
 */
#include "api/read/layout.h"
#include "api/read/pair_id.h"
#include "api/read/pairs.h"
#include "api/read/question_reader.h"
#include "api/write/answer.h"
#include "handlers.h"
#include "search.h"

enum {
    MAX_PAIRS = 100000
};

typedef struct {
    int64_t n, k;
    hs_answer result;
    size_t id_length;
} entry;

typedef struct {
    const http_request *request; /* only during the first pass */
    field_list fields;
    answer_format format;
    question shared; /* the rules */
    size_t pairs;
    int64_t positions, work;
    bool needs_worker;
    uint64_t length; /* of the items that were not kept */

    writer out;
    buffer entries; /* to write again */
    buffer ids;     /* those of the entries, one after another */
    size_t written, ids_written;
} batch;

static void write_item(batch *self, const answer *whole, size_t index)
{
    if (index == 0 && self->format == FORMAT_CSV)
        answer_write_csv_head(&self->out, &self->fields);
    else if (self->format == FORMAT_JSON)
        writer_puts(&self->out, index == 0 ? "[" : ",");
    if (self->format == FORMAT_CSV)
        answer_write_csv_row(&self->out, whole, &self->fields);
    else
        answer_write(&self->out, whole, &self->fields);
}

static void write_ending(batch *self)
{
    if (self->format == FORMAT_JSON)
        writer_puts(&self->out, self->pairs == 0 ? "[]\n" : "]\n");
    else if (self->format == FORMAT_CSV && self->pairs == 0)
        answer_write_csv_head(&self->out, &self->fields);
}

/* One pair alone is within every limit on a batch, so at least one fits. */
static bool advise_to_split(const batch *self, error_info *error)
{
    return error_advise(
        error, "the first %zu pairs fit, so send those as one batch and the rest in another",
        self->pairs);
}

static bool fail_for_work(const batch *self, error_info *error)
{
    fail(error, SEARCH_TOO_LARGE, NULL,
         "the searches would exceed the bound on one request's work");
    error_set_limit(error, "too_many_searches", (int64_t)self->pairs);
    return advise_to_split(self, error);
}

static bool count_path(batch *self, int64_t length, error_info *error)
{
    if (answer_count_path(length, &self->positions, error))
        return true;
    if (length <= MAX_PATH_POSITIONS)
        return advise_to_split(self, error);
    return error_advise(error, "for this pair, %s would fit",
                        answer_fields_without_path(self->format));
}

static bool take_pair(void *context, const pair_values *given)
{
    batch *self = context;
    const http_request *request = self->request;
    question asked = self->shared;
    hs_answer found;
    if (self->pairs == MAX_PAIRS)
        return fail(request->error, REQUEST_TOO_LARGE, NULL,
                    "a batch holds at most %d pairs; send the rest in another", MAX_PAIRS);
    if (!question_read_ends(&asked, &given->n, &given->k, request->error))
        return false;
    const size_t id_at = self->ids.length;
    if (fields_have(&self->fields, FIELD_ID) &&
        !pair_id_repeat(&given->id, self->format, &self->ids, request->error))
        return false;
    const int64_t most_work = MIN(HS_MAX_WORK, request->most_work);
    hs_status status = question_solve(&asked, request->scratch, most_work - self->work, &found);
    if (status == HS_TOO_MUCH_WORK) {
        self->needs_worker = most_work < HS_MAX_WORK;
        return fail_for_work(self, request->error);
    }
    if (search_outcome(request, status) != HTTP_DONE)
        return false;

    answer whole = answer_of(request->scratch, &asked, found, &self->fields);
    whole.id = span_skip(buffer_span(&self->ids), id_at);
    self->work += hs_last_work(request->scratch);
    if (fields_have(&self->fields, FIELD_PATH) &&
        !count_path(self, whole.way.length, request->error))
        return false;
    write_item(self, &whole, self->pairs);
    if (asked.has_own_rules && !writer_check_size(&self->out, request->error))
        return advise_to_split(self, request->error);
    self->pairs++;
    if (asked.has_own_rules)
        return true;
    self->length += writer_size(&self->out);
    writer_clear(&self->out);
    const entry kept = {asked.n, asked.k, found, whole.id.length};
    BUFFER_PUSH(&self->entries, kept);
    return !self->entries.failed && !writer_failed(&self->out);
}

static void write_again(batch *self, hs_solver *solver)
{
    entry *pair = &BUFFER_ITEMS(&self->entries, entry)[self->written];
    self->shared.n = pair->n;
    self->shared.k = pair->k;
    if (fields_have(&self->fields, FIELD_PATH) || fields_have(&self->fields, FIELD_RUNS))
        hs_solve(solver, pair->n, pair->k, &pair->result);
    answer whole = answer_of(solver, &self->shared, pair->result, &self->fields);
    whole.id = (span){buffer_span(&self->ids).at + self->ids_written, pair->id_length};
    self->ids_written += pair->id_length;
    writer_clear(&self->out);
    write_item(self, &whole, self->written++);
    if (self->written == self->pairs)
        write_ending(self);
}

static size_t pull(void *state, void *scratch, char *to, size_t room)
{
    batch *self = state;
    size_t used = writer_read(&self->out, to, room);
    while (writer_is_read(&self->out) && self->written < BUFFER_COUNT(&self->entries, entry)) {
        write_again(self, scratch);
        if (writer_failed(&self->out))
            return 0;
        used += writer_read(&self->out, to + used, room - used);
    }
    return used;
}

static void close_batch(void *state)
{
    batch *self = state;
    buffer_free(&self->entries);
    buffer_free(&self->ids);
    writer_free(&self->out);
    free(self);
}

static bool read_pairs(const http_request *request, const body *opened, batch *self)
{
    const pair_sink sink = {take_pair, self, fields_have(&self->fields, FIELD_ID), request->account,
                            request->error};
    if (opened->kind == BODY_EMPTY)
        return body_fail(request->error, span_of(""), "a pair such as 5 17, or [[5,17]],");
    if (opened->kind == BODY_JSON)
        return pairs_read_json(&sink, opened->text);
    if (pairs_read_text(&sink, opened))
        return true;
    if (opened->kind == BODY_FORM && !span_has(span_trim(opened->text), '\n'))
        error_advise(request->error, "a batch is not a form, and its options go in the query");
    return false;
}

static http_outcome start(const http_request *request, members *given, http_response *response)
{
    layout chosen = {{{FIELD_TIME, FIELD_WAYS}, 2}, FORMAT_JSON};
    question shared = {0};
    if (!layout_read(given, FIELD_TIME, FIELD_ID, &chosen) ||
        !question_read_rules(given, false, &shared))
        return HTTP_FAILED;
    if (request->log_notes)
        question_write_rules(request->log_notes, &shared);
    batch *self = malloc(sizeof *self);
    if (!self)
        return http_done_if(account_out_of_memory(request->account));
    *self = (batch){
        .request = request,
        .fields = chosen.fields,
        .format = chosen.format,
        .shared = shared,
        .entries.account = request->account,
        .ids.account = request->account,
        .out = writer_new(response, chosen.format != FORMAT_JSON),
    };
    /* From here the response owns the batch, whether or not the pairs can be read. */
    response->stream = (http_stream){.state = self, .pull = pull, .close = close_batch};
    const bool are_read = read_pairs(request, &given->body, self);
    if (self->needs_worker)
        return HTTP_NEEDS_WORKER;
    if (request->log_notes)
        quote_number(request->log_notes, ",\"pairs\":", (int64_t)self->pairs);
    if (!are_read)
        return HTTP_FAILED;
    write_ending(self);
    response->stream.length = self->length + writer_size(&self->out);
    if (self->entries.length > 0)
        writer_clear(&self->out);
    writer_label(&self->out, request, response);
    if (self->format == FORMAT_CSV)
        response->type = "text/csv; charset=utf-8";
    return http_done_if(!writer_failed(&self->out) && !self->ids.failed);
}

const members_route batch_route = {TAKES_LAYOUT | TAKES_RULES, start};
