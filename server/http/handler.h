/* All that a route sees of HTTP: a request, and a response or an error to fill in.
 *
 *     static http_outcome hello(const http_request *request, http_response *response)
 *     {
 *         response->type = "text/plain";
 *         buffer_puts(&response->text, "hello\n");
 *         return HTTP_DONE;
 *     }
 */
#pragma once

#include <stdint.h>

#include "base/error.h"

typedef struct {
    bool is_post;
    span path, query, body;
    size_t closing_slashes; /* which have been taken off the path */
    span content_type, content_encoding;

    const void *context; /* the route's */
    void *scratch;       /* this thread's own */
    int64_t most_work;   /* that this thread allows, in units of about ten nanoseconds */
    account *account;
    error_info *error;
    buffer *log_notes; /* takes JSON members for the log, each after a comma; NULL when it is off */
} http_request;

typedef struct {
    const char *name, *value;
} http_header;

/* A body of known length that is made as it is sent. */
typedef struct {
    void *state;
    uint64_t length;
    /* Writes the next bytes and returns their count, or 0 on failure. `room` is the lesser of what
     * is left and a block of 32 KiB. Between calls the scratch serves other requests. */
    size_t (*pull)(void *state, void *scratch, char *out, size_t room);
    void (*close)(void *state);
    void *scratch; /* set by the server */
} http_stream;

/* The body is the stream if there is one, else `text` with `shared` spliced in at `shared_at`. */
typedef struct {
    const char *type;
    const http_header *headers; /* static, and ended by a NULL name; or NULL */
    bool has_etag;              /* made from the body, which must not be a stream */
    const char *location;       /* static; makes it a redirect */
    buffer text;
    span shared; /* outlives the server, so it is neither copied nor charged */
    size_t shared_at;
    http_stream stream;
} http_response;

typedef enum {
    HTTP_DONE,
    HTTP_FAILED,       /* the request's error says why, unless its account ran out of memory */
    HTTP_NEEDS_WORKER, /* it would exceed most_work, so a thread that allows more runs it afresh */
} http_outcome;

typedef http_outcome http_handler(const http_request *request, http_response *response);

static inline http_outcome http_done_if(bool succeeded)
{
    return succeeded ? HTTP_DONE : HTTP_FAILED;
}

enum {
    HTTP_GET = 1,
    HTTP_POST = 2,
    HTTP_OPTIONS = 4, /* the handler may refuse an OPTIONS request that is not a preflight */
    HTTP_BULK = 8, /* its requests wait for workers apart from the rest, and never take them all */
};

typedef struct {
    const char *path; /* {name} matches one segment, and a final '*' anything */
    unsigned flags;
    http_handler *handler;
    const void *context;
} http_route;
