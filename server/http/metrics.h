/* What the server counts, and its text for Prometheus. */
#pragma once

#include "limits.h"
#include "router.h"

enum {
    FIRST_STATUS = 200,
    TALLY_STATUSES = 600 - FIRST_STATUS,
    TALLY_BUCKETS = 12
};

/* Each loop has its own, so counting takes no lock. */
typedef struct {
    _Atomic uint64_t requests[MAX_ROUTES + 1][TALLY_STATUSES]; /* the last row: no route */
    _Atomic uint64_t buckets[TALLY_BUCKETS + 1];               /* the last: slower than all */
    _Atomic uint64_t microseconds;
    _Atomic uint64_t under_way; /* requests */
} tally;

/* Only from the thread that owns `counts` or `total`. */
void tally_under_way(tally *counts, int change);
void tally_count(tally *counts, size_t route, unsigned status, int64_t duration);
void tally_add(tally *total, const tally *counts);

typedef struct {
    tally total;
    const router *router;
    const http_limits *limits;
    size_t queue_depth, log_lines_dropped;
    const char *version;
    time_t started;
} metrics_snapshot;

void metrics_write(buffer *out, const metrics_snapshot *snapshot);
