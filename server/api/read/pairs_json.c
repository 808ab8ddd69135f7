/* Pairs as a JSON array or as JSON Lines. Only one item is a tree at any time. */
#include "members.h"
#include "pairs.h"

static bool read_object(const pair_sink *sink, const cJSON *object)
{
    error_info *error = sink->error;
    value pair[] = {[MEMBER_N] = {.name = "n"}, [MEMBER_K] = {.name = "k"}};
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, object) {
        member id = member_named(span_of(item->string));
        if (TAKES(id) & TAKES_SOLVE_OPTIONS)
            return fail(error, UNKNOWN_MEMBER, member_name(id),
                        "the pair has %s, but " NO_OPTIONS_FOR_ONE_PAIR, member_name(id));
        if (id != MEMBER_N && id != MEMBER_K)
            continue;
        if (pair[id].given)
            return fail(error, DUPLICATE_MEMBER, pair[id].name, "%s is given twice; give it once",
                        pair[id].name);
        pair[id] = value_of_json(pair[id].name, item);
    }
    return sink->take(sink->context, &pair[MEMBER_N], &pair[MEMBER_K]);
}

static bool read_array(const pair_sink *sink, const cJSON *array)
{
    int size = cJSON_GetArraySize(array);
    if (size != 2)
        return fail(sink->error, MALFORMED_REQUEST, NULL,
                    "a pair has 2 values, n and k, not %d; numbers take no thousands separators",
                    size);
    value n = value_of_json("n", array->child);
    value k = value_of_json("k", array->child->next);
    return sink->take(sink->context, &n, &k);
}

static bool read_item(const pair_sink *sink, json_reader *reader)
{
    char first = json_peek(reader);
    if (first != '{' && first != '[')
        return json_fail(reader, "a pair such as {\"n\":5,\"k\":17} or [5,17]");
    const cJSON *item = json_read(reader);
    bool ok = item && (first == '{' ? read_object(sink, item) : read_array(sink, item));
    arena_free(reader->memory);
    return ok;
}

static bool read_list(const pair_sink *sink, json_reader *reader)
{
    for (size_t index = 0; !json_take(reader, ']'); index++) {
        bool is_separated = index == 0 || json_take(reader, ',');
        if (!is_separated)
            json_fail(reader, "a comma or the closing bracket");
        if (!is_separated || !read_item(sink, reader))
            return error_locate(sink->error, "index", index);
    }
    return json_has_ended(reader) ? true : json_fail(reader, "the end");
}

static bool read_lines(const pair_sink *sink, json_reader *reader)
{
    while (!json_has_ended(reader)) {
        const char *start = reader->rest.at;
        if (!read_item(sink, reader))
            return error_locate(sink->error, "line", span_place_of(reader->all, start).line);
    }
    return true;
}

bool pairs_read_json(const pair_sink *sink, span text)
{
    arena memory;
    arena_init(&memory, sink->account);
    json_reader reader = members_json_reader(text, &memory, sink->error);
    return json_take(&reader, '[') ? read_list(sink, &reader) : read_lines(sink, &reader);
}
