/* The settings and limits that all of a server's threads share, and how much of each is in use. */
#pragma once

#include <stdint.h>

#include "base/address.h"
#include "base/error.h"
#include "cors.h"

enum {
    MAX_THREADS = 1024,
    MAX_HEAD = 16 * 1024, /* the request line and the headers */
    MAX_BODY = 4 * 1024 * 1024,
    MAX_QUEUE = 256, /* in each lane, for batches and as many for other requests */
    MAX_WAIT_SECONDS = 5,
    MAX_STREAMS = 512, /* each takes a turn in every round of its loop, and so delays the rest */
};

#define LOG_NEVER (-1)

typedef struct {
    address address;
    size_t threads;
    size_t max_connections;
    int64_t request_timeout, idle_timeout;
    cors_policy cors;
    bool access_log;         /* logs every request */
    int64_t log_slower_than; /* logs those that are slower, failed or aborted; or LOG_NEVER */
} http_config;

typedef enum {
    LIMIT_CONNECTIONS,
    LIMIT_HEADER_SIZE,
    LIMIT_BODY_SIZE,
    LIMIT_QUEUE_FULL,
    LIMIT_QUEUE_WAIT,
    LIMIT_STREAMS,
    LIMIT_MEMORY,
    LIMIT_TOO_SLOW,
    LIMIT_COUNT,
} limit;

typedef struct {
    http_config config;
    _Atomic int64_t closing_since; /* 0 while the server accepts */
    budget budget;
    atomic_size_t connections, streams;
    atomic_size_t times_met[LIMIT_COUNT];
} http_limits;

/* Counts a client that has met a limit, describes that as an error, and returns false. */
bool limit_fail(http_limits *limits, limit met, error_info *error);
