/* What the server counts, and its text for Prometheus. */
#pragma once

#include "limits.h"
#include "router.h"

enum {
    FIRST_STATUS = 200,
    STATUS_COUNT = 600 - FIRST_STATUS,
    BUCKET_COUNT = 12,
    NO_ROUTE = MAX_ROUTES
};

typedef struct {
    _Atomic uint64_t buckets[BUCKET_COUNT + 1]; /* the last is for what is slower than all */
    _Atomic uint64_t microseconds;
} histogram;

/* Each loop has its own, which only its thread writes, so counting takes no lock. */
typedef struct {
    struct {
        histogram durations;
        _Atomic uint64_t statuses[STATUS_COUNT];
    } routes[NO_ROUTE + 1];
    _Atomic uint64_t aborted;
    _Atomic uint64_t under_way; /* requests */
} counters;

/* Adds to one of the counters. Only the thread that owns it may. */
static inline void counter_add(_Atomic uint64_t *counter, int64_t amount)
{
    uint64_t sum = atomic_load_explicit(counter, memory_order_relaxed) + (uint64_t)amount;
    atomic_store_explicit(counter, sum, memory_order_relaxed);
}

/* Counts an answered request. `route` is its index in the router, or NO_ROUTE. */
void counters_record(counters *counts, size_t route, unsigned status, int64_t duration);

/* Adds one loop's counters to a total. */
void counters_add(counters *total, const counters *counts);

typedef struct {
    counters total;
    const router *router;
    const http_limits *limits;
    size_t queue_depth, log_lines_dropped;
    const char *version;
    time_t started;
} metrics_snapshot;

/* Appends every metric in Prometheus's text format. */
void metrics_write(buffer *out, const metrics_snapshot *snapshot);
