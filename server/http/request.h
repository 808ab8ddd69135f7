/* A connection, and the requests that come over it one after another. request.c has their life. */
#pragma once

#include <microhttpd.h>

#include "access_log.h"
#include "base/inbox.h"
#include "base/pool.h"
#include "linger.h"
#include "metrics.h"

/* What requests use of the whole server. */
typedef struct {
    http_limits *limits;
    const router *router;
    pool *workers;
    lingerer *lingerer;
    access_log *log; /* NULL when off */
} server_context;

/* What requests use of the event loop that serves them. */
typedef struct {
    server_context server;
    void *scratch;
    inbox inbox;          /* of new connections, and those that a worker has finished with */
    list guards;          /* for parser_guard.c */
    bool rounds_are_long; /* so a response should not wait for the next one */
    counters counters;
} loop_context;

/* The part of a connection that its loop sees. */
typedef struct {
    int socket;
    address peer;
    struct MHD_Connection *handle; /* NULL until the loop adopts it */
    list in_loop, in_inbox;
} connection_link;

/* These keep the count of connections. Neither closes the socket. */
connection_link *connection_new(loop_context *loop, int socket, const address *peer);
void connection_free(connection_link *client);

/* libmicrohttpd's three callbacks, in the order it makes them. */
void *request_begin(void *unused, const char *target, struct MHD_Connection *handle);
enum MHD_Result request_advance(void *unused, struct MHD_Connection *handle, const char *path,
                                const char *method, const char *version, const char *upload,
                                size_t *upload_size, void **context);
void request_complete(void *unused, struct MHD_Connection *handle, void **context,
                      enum MHD_RequestTerminationCode how);

/* For a connection that has come back from a worker. */
void request_resume(connection_link *client);

/* Ends a wait for a worker that is too long, and a connection that is too slow, silent, abandoned,
 * or idle while the server stops. The library times only silence, so a byte a second would hold a
 * connection for ever. */
void request_check_time(connection_link *client, int64_t now);
