#include "writer.h"

enum {
    LONGEST_WALK_PRINTED = 32,
    MOST_RUNS_PRINTED = 128, /* more than any classic way has */
    LONGEST_TEXT_BEFORE_PACKING = 256 * 1024,
    MOST_MEGABYTES = 128, /* apart from long walks; it bounds the work of printing */
};

/* A walk, and then what is left of a packed way. Either may be empty. */
typedef struct {
    size_t at; /* in the text */
    walk steps;
    packed_way way;
} gap;

writer writer_new(http_response *response, bool as_text)
{
    const buffer empty = {.account = response->text.account};
    return (writer){
        .as_text = as_text, .text = buffer_take(&response->text), .gaps = empty, .packed = empty};
}

void writer_clear(writer *out)
{
    out->text.length = out->gaps.length = out->packed.length = 0;
    out->text_read = out->gaps_read = 0;
    out->gap_bytes = out->long_bytes = 0;
}

void writer_free(writer *out)
{
    buffer_free(&out->text);
    buffer_free(&out->gaps);
    buffer_free(&out->packed);
}

static bool should_pack(const writer *out, const hs_way *way)
{
    return way->run_count > MOST_RUNS_PRINTED ||
           (way->run_count > 1 && writer_size(out) > LONGEST_TEXT_BEFORE_PACKING);
}

static void add_packed(writer *out, const hs_rules *rules, const hs_way *way, packed_way start)
{
    gap added = {.at = out->text.length, .way = packed_add(&out->packed, rules, way, start)};
    BUFFER_PUSH(&out->gaps, added);
}

static void count_walk(writer *out, const walk *steps)
{
    uint64_t size = walk_size(steps);
    out->gap_bytes += size;
    out->long_bytes += steps->count > LONGEST_WALK_PRINTED ? size : 0;
}

/* Adds the printed size of a run that has been packed. */
static void count_run(writer *out, const hs_move *move, int64_t from, int64_t count)
{
    while (count > 0) {
        const walk steps = run_walk(move, from, count, out->as_text);
        count_walk(out, &steps);
        count -= steps.count;
        from = walk_last(&steps);
    }
}

static void add_gap(writer *out, walk steps)
{
    const gap added = {.at = out->text.length, .steps = steps};
    BUFFER_PUSH(&out->gaps, added);
    count_walk(out, &steps);
}

void writer_path(writer *out, const hs_rules *rules, int64_t from, const hs_way *way)
{
    writer_number(out, "", from);
    bool packs = should_pack(out, way);
    if (packs)
        add_packed(out, rules, way, (packed_way){.position = from});
    for (const hs_run *run = way->runs; run < way->runs + way->run_count; run++) {
        const hs_move *move = &rules->moves[run->move];
        if (packs)
            count_run(out, move, from, run->count);
        else if (run->count > LONGEST_WALK_PRINTED && move_is_stride(move))
            add_gap(out, run_walk(move, from, run->count, out->as_text));
        else
            path_write_run(&out->text, rules, from, run, out->as_text);
        from = run->to;
    }
}

/* The first run has no comma before it, so it is never packed. */
void writer_runs(writer *out, const hs_rules *rules, const hs_way *way)
{
    char names[HS_MAX_MOVES][HS_MOVE_NAME_SIZE];
    for (size_t i = 0; i < rules->count; i++)
        hs_move_name(&rules->moves[i], names[i]);
    bool packs = should_pack(out, way);
    for (size_t i = 0; i < way->run_count; i++) {
        char text[LONGEST_RUN];
        size_t length = run_write(text, names[way->runs[i].move], &way->runs[i]);
        if (i == 0)
            buffer_append(&out->text, text + 1, length - 1);
        else if (packs)
            out->gap_bytes += length;
        else
            buffer_append(&out->text, text, length);
    }
    if (packs)
        add_packed(out, rules, &(hs_way){way->runs + 1, way->run_count - 1, 0},
                   (packed_way){.position = way->runs[0].to, .as_runs = true});
}

bool writer_check_size(const writer *out, error_info *error)
{
    if (writer_size(out) - out->long_bytes <= MOST_MEGABYTES * UINT64_C(1000000))
        return true;
    fail(error, ANSWER_TOO_LARGE, NULL,
         "the answer would exceed %d MB, not counting its long straight walks", MOST_MEGABYTES);
    return error_set_limit(error, "too_many_megabytes", MOST_MEGABYTES);
}

bool writer_failed(const writer *out)
{
    return out->text.failed || out->gaps.failed || out->packed.failed;
}

uint64_t writer_size(const writer *out)
{
    return out->text.length + out->gap_bytes;
}

static gap *next_gap(const writer *out)
{
    bool any_left = out->gaps_read < BUFFER_COUNT(&out->gaps, gap);
    return any_left ? &BUFFER_ITEMS(&out->gaps, gap)[out->gaps_read] : NULL;
}

static size_t read_gap(const writer *out, gap *open, char *to, size_t room)
{
    if (open->way.as_runs)
        return packed_take_text(&out->packed, &open->way, to, room);
    if (open->steps.count == 0)
        open->steps = packed_take_walk(&out->packed, &open->way, out->as_text);
    return walk_write(&open->steps, to, room);
}

static size_t read_piece(writer *out, char *to, size_t room)
{
    gap *next = next_gap(out);
    if (next && next->at == out->text_read) {
        size_t length = read_gap(out, next, to, room);
        out->gaps_read += next->steps.count == 0 && packed_is_read(&next->way);
        return length;
    }
    size_t end = next ? next->at : out->text.length;
    size_t length = MIN(end - out->text_read, room);
    memcpy(to, buffer_span(&out->text).at + out->text_read, length);
    out->text_read += length;
    return length;
}

size_t writer_read(writer *out, char *to, size_t room)
{
    size_t used = 0;
    for (size_t length = 1; length > 0; used += length)
        length = read_piece(out, to + used, room - used);
    return used;
}

bool writer_is_read(const writer *out)
{
    return out->text_read == out->text.length && !next_gap(out);
}

void writer_label(const writer *out, const http_request *request, http_response *response)
{
    static const http_header cacheable[] = {{"Cache-Control", "public, max-age=86400"}, {0}};
    response->type = out->as_text ? "text/plain; charset=utf-8" : "application/json";
    response->headers = request->is_post ? NULL : cacheable;
}

static size_t pull(void *state, void *scratch, char *to, size_t room)
{
    (void)scratch;
    return writer_read(state, to, room);
}

static void close_stream(void *state)
{
    writer_free(state);
    free(state);
}

static bool send_as_stream(writer *out, http_response *response)
{
    writer *kept = malloc(sizeof *kept);
    if (!kept)
        return account_out_of_memory(out->text.account);
    *kept = *out;
    *out = (writer){0};
    response->stream = (http_stream){kept, writer_size(kept), pull, close_stream, NULL};
    return true;
}

static bool hand_over(writer *out, http_response *response)
{
    const gap *first = next_gap(out);
    if (first) {
        span shared = walk_prepared_text(&first->steps);
        if (shared.length < out->gap_bytes)
            return send_as_stream(out, response);
        response->shared = shared;
        response->shared_at = first->at;
    }
    response->text = buffer_take(&out->text);
    return true;
}

http_outcome writer_send(writer *out, const http_request *request, http_response *response)
{
    writer_label(out, request, response);
    bool ok = !writer_failed(out) && hand_over(out, response);
    writer_free(out);
    return http_done_if(ok);
}
