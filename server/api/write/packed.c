/* A store starts with its moves. A run is then a byte, with its move below and its count above. A
 * count of 0 there means that the count follows, as 8 bytes. */
#include "packed.h"

enum {
    MOVE_BITS = 4,
    LARGEST_SHORT_COUNT = 15
};

typedef struct {
    hs_move moves[HS_MAX_MOVES];
    char names[HS_MAX_MOVES][HS_MOVE_NAME_SIZE];
} move_table;

size_t run_write(char out[LONGEST_RUN], const char *name, const hs_run *run)
{
    char *end = stpcpy(stpcpy(stpcpy(out, ",{\"move\":\""), name), "\",\"count\":");
    end += number_write(end, run->count, false);
    end = stpcpy(end, ",\"to\":");
    end += number_write(end, run->to, false);
    *end++ = '}';
    return (size_t)(end - out);
}

walk run_walk(const hs_move *move, int64_t from, int64_t count, bool as_text)
{
    int64_t first = hs_move_apply(move, from);
    return (walk){first, first - from, move_is_stride(move) ? count : 1, as_text};
}

static void add_run(buffer *store, size_t move, int64_t count)
{
    bool is_short = count <= LARGEST_SHORT_COUNT;
    uint8_t byte = (uint8_t)(move | (is_short ? (size_t)count << MOVE_BITS : 0));
    BUFFER_PUSH(store, byte);
    if (!is_short)
        BUFFER_PUSH(store, count);
}

packed_way packed_add(buffer *store, const hs_rules *rules, const hs_way *way, packed_way start)
{
    if (store->length == 0) {
        move_table table = {0};
        for (size_t i = 0; i < rules->count; i++) {
            table.moves[i] = rules->moves[i];
            hs_move_name(&rules->moves[i], table.names[i]);
        }
        BUFFER_PUSH(store, table);
    }
    start.next = store->length;
    for (const hs_run *run = way->runs; run < way->runs + way->run_count; run++)
        add_run(store, run->move, run->count);
    start.end = store->length;
    return start;
}

/* Starts on the next run, unless part of one is left. */
static void unpack(const buffer *store, packed_way *way)
{
    if (way->count > 0)
        return;
    uint8_t byte = (uint8_t)store->data[way->next++];
    way->move = byte % (1U << MOVE_BITS);
    way->count = byte >> MOVE_BITS;
    if (way->count == 0) {
        memcpy(&way->count, store->data + way->next, sizeof way->count);
        way->next += sizeof way->count;
    }
}

walk packed_take_walk(const buffer *store, packed_way *way, bool as_text)
{
    unpack(store, way);
    walk steps = run_walk(&BUFFER_ITEMS(store, move_table)->moves[way->move], way->position,
                          way->count, as_text);
    way->count -= steps.count;
    way->position = walk_last(&steps);
    return steps;
}

size_t packed_take_text(const buffer *store, packed_way *way, char *out, size_t room)
{
    packed_way after = *way;
    unpack(store, &after);
    hs_run run = {after.count, 0, after.move};
    while (after.count > 0)
        packed_take_walk(store, &after, false);
    run.to = after.position;
    char text[LONGEST_RUN];
    size_t length = run_write(text, BUFFER_ITEMS(store, move_table)->names[run.move], &run);
    if (length > room)
        return 0;
    memcpy(out, text, length);
    *way = after;
    return length;
}
