#include "response_cache.h"

enum {
    MOST_SPARE = 1024
};

static cached_response *create(const http_response *response, const char *origin)
{
    cached_response *self = malloc(sizeof *self + response->text.length);
    if (!self)
        return NULL;
    const struct MHD_IoVec whole = {self->bytes, response->text.length};
    *self = (cached_response){
        .object = MHD_create_response_from_iovec(&whole, 1, NULL, NULL),
        .type = response->type,
        .headers = response->headers,
        .origin = origin,
        .length = response->text.length,
    };
    if (self->object)
        return self;
    free(self);
    return NULL;
}

static void destroy(cached_response *self)
{
    if (self)
        MHD_destroy_response(self->object);
    free(self);
}

static cached_response *pop(response_cache *spare, size_t length)
{
    cached_response *top = spare->of_length[length];
    if (top) {
        spare->of_length[length] = top->next;
        spare->count--;
    }
    return top;
}

cached_response *response_cache_take(response_cache *spare, const http_response *response,
                                     const char *origin)
{
    size_t length = response->text.length;
    if (length == 0 || length > LONGEST_CACHED || response->shared.length > 0 ||
        response->stream.pull || response->has_etag)
        return NULL;
    cached_response *self = pop(spare, length);
    if (!self || !self->has_headers || self->type != response->type ||
        self->headers != response->headers || self->origin != origin) {
        destroy(self);
        self = create(response, origin);
    }
    if (self)
        memcpy(self->bytes, response->text.data, length);
    return self;
}

void response_cache_give_back(response_cache *spare, cached_response *used)
{
    if (spare->count == MOST_SPARE) /* starting over keeps the lengths that are now in demand */
        response_cache_free(spare);
    used->next = spare->of_length[used->length];
    spare->of_length[used->length] = used;
    spare->count++;
}

void response_cache_free(response_cache *spare)
{
    for (size_t length = 0; length <= LONGEST_CACHED; length++)
        while (spare->of_length[length])
            destroy(pop(spare, length));
}
