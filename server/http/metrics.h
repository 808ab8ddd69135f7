/* What the server counts, and its text for Prometheus. */
#pragma once

#include "limits.h"
#include "router.h"

enum {
    FIRST_STATUS = 200,
    STATUS_COUNT = 600 - FIRST_STATUS,
    BUCKET_COUNT = 12
};

/* Each loop has its own, so counting takes no lock. */
typedef struct {
    _Atomic uint64_t requests[MAX_ROUTES + 1][STATUS_COUNT]; /* the last row: no route */
    _Atomic uint64_t buckets[BUCKET_COUNT + 1];              /* the last: slower than all */
    _Atomic uint64_t microseconds;
    _Atomic uint64_t under_way; /* requests */
} counters;

/* Only from the thread that owns `counts` or `total`. */
void counters_change_under_way(counters *counts, int change);
void counters_record(counters *counts, size_t route, unsigned status, int64_t duration);
void counters_add(counters *total, const counters *counts);

typedef struct {
    counters total;
    const router *router;
    const http_limits *limits;
    size_t queue_depth, log_lines_dropped;
    const char *version;
    time_t started;
} metrics_snapshot;

void metrics_write(buffer *out, const metrics_snapshot *snapshot);
