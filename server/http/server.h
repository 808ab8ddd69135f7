/* An HTTP server: one acceptor, a pool of event loops and a pool of workers. */
#pragma once

#include "base/pool.h"
#include "handler.h"
#include "limits.h"

typedef struct {
    const http_route *routes; /* end at a NULL path; the server adds its probes and /metrics */
    const char *version;
    scratch_maker scratch; /* for each loop and each worker */
} http_app;

typedef struct http_server http_server;

/* Returns NULL and sets errno on failure. */
http_server *http_start(const http_config *config, const http_app *app);

/* The settings in force: the real port, and the connections that the open-file limit allows. */
const http_config *http_config_of(const http_server *server);

/* The steps of a clean stop, in order. */
void http_report_unready(http_server *server);
void http_stop_accepting(http_server *server);
size_t http_open_connections(const http_server *server);
size_t http_requests_under_way(const http_server *server);

/* Only once no connection is open. */
void http_free(http_server *server);

/* For a process that exits with connections still open, in place of http_free. */
void http_flush_log(http_server *server);
