#include "metrics.h"

#include <inttypes.h>

#include "base/clock.h"
#include "process_usage.h"

static const int64_t bounds[BUCKET_COUNT] = {
    25, 100, 250, 1000, 2500, 10000, 25000, 100000, 250000, 1000000, 2500000, 10000000,
};

static const char *const reasons[LIMIT_COUNT] = {
    [LIMIT_CONNECTIONS] = "connections", [LIMIT_BODY_SIZE] = "body_size",
    [LIMIT_QUEUE_FULL] = "queue_full",   [LIMIT_QUEUE_WAIT] = "queue_wait",
    [LIMIT_STREAMS] = "streams",         [LIMIT_MEMORY] = "memory",
    [LIMIT_HEADER_SIZE] = "header_size", [LIMIT_TOO_SLOW] = "too_slow",
};

/* A counter has one writer, so this needs no locked instruction. */
static void add(_Atomic uint64_t *counter, uint64_t amount)
{
    uint64_t sum = atomic_load_explicit(counter, memory_order_relaxed) + amount;
    atomic_store_explicit(counter, sum, memory_order_relaxed);
}

void counters_change_under_way(counters *counts, int change)
{
    add(&counts->under_way, (uint64_t)change);
}

void counters_record(counters *counts, size_t route, unsigned status, int64_t duration)
{
    size_t bucket = 0;
    while (bucket < BUCKET_COUNT && duration > bounds[bucket])
        bucket++;
    add(&counts->requests[route][status - FIRST_STATUS], 1);
    add(&counts->buckets[bucket], 1);
    add(&counts->microseconds, (uint64_t)duration);
}

void counters_add(counters *total, const counters *counts)
{
    for (size_t route = 0; route <= MAX_ROUTES; route++)
        for (size_t column = 0; column < STATUS_COUNT; column++)
            add(&total->requests[route][column], counts->requests[route][column]);
    for (size_t bucket = 0; bucket <= BUCKET_COUNT; bucket++)
        add(&total->buckets[bucket], counts->buckets[bucket]);
    add(&total->microseconds, counts->microseconds);
}

static void describe(buffer *out, const char *name, const char *type, const char *help)
{
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_one(buffer *out, const char *name, const char *help, double value)
{
    describe(out, name, strstr(name, "_total") ? "counter" : "gauge", help);
    buffer_printf(out, "%s %.15g\n", name, value);
}

static void write_route(buffer *out, const char *path, const _Atomic uint64_t *counts)
{
    for (size_t column = 0; column < STATUS_COUNT; column++)
        if (counts[column] > 0 || column == 0)
            buffer_printf(out, "hideseek_requests_total{route=\"%s\",status=\"%u\"} %" PRIu64 "\n",
                          path, (unsigned)column + FIRST_STATUS, (uint64_t)counts[column]);
}

static void write_durations(buffer *out, const counters *total)
{
    const char *name = "hideseek_request_duration_seconds";
    describe(out, name, "histogram", "Time from the request line to the last byte sent.");
    uint64_t count = 0;
    for (size_t bucket = 0; bucket < BUCKET_COUNT; bucket++) {
        count += total->buckets[bucket];
        buffer_printf(out, "%s_bucket{le=\"%g\"} %" PRIu64 "\n", name,
                      (double)bounds[bucket] / SECOND, count);
    }
    count += total->buckets[BUCKET_COUNT];
    buffer_printf(out, "%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", name, count);
    buffer_printf(out, "%s_sum %.6f\n", name, (double)total->microseconds / SECOND);
    buffer_printf(out, "%s_count %" PRIu64 "\n", name, count);
}

static void write_process(buffer *out, time_t started)
{
    const process_usage now = process_usage_now();
    write_one(out, "process_cpu_seconds_total", "User and system CPU time.", now.cpu_seconds);
    write_one(out, "process_resident_memory_bytes", "Resident memory.", now.resident_bytes);
    write_one(out, "process_open_fds", "Open file descriptors.", now.open_files);
    write_one(out, "process_max_fds", "The limit on open file descriptors.", now.most_files);
    write_one(out, "process_start_time_seconds", "Since the Unix epoch.", (double)started);
}

void metrics_write(buffer *out, const metrics_snapshot *snapshot)
{
    const http_limits *limits = snapshot->limits;
    describe(out, "hideseek_requests_total", "counter", "Requests answered, by route and status.");
    for (size_t i = 0; i < snapshot->router->count; i++)
        write_route(out, snapshot->router->routes[i].path, snapshot->total.requests[i]);
    write_route(out, "other", snapshot->total.requests[MAX_ROUTES]);
    write_durations(out, &snapshot->total);
    describe(out, "hideseek_refusals_total", "counter",
             "Clients refused or cut off, by the limit met.");
    for (size_t reason = 0; reason < LIMIT_COUNT; reason++)
        buffer_printf(out, "hideseek_refusals_total{reason=\"%s\"} %zu\n", reasons[reason],
                      (size_t)limits->times_met[reason]);
    write_one(out, "hideseek_open_connections", "Open connections.", (double)limits->connections);
    write_one(out, "hideseek_queue_depth", "Requests waiting for a search worker.",
              (double)snapshot->queue_depth);
    write_one(out, "hideseek_open_streams", "Answers being made as they are sent.",
              (double)limits->streams);
    write_one(out, "hideseek_budget_used_bytes", "Memory held by bodies and answers in flight.",
              (double)limits->budget);
    write_one(out, "hideseek_log_lines_dropped_total", "Access log lines that were not written.",
              (double)snapshot->log_lines_dropped);
    describe(out, "hideseek_build_info", "gauge", "The running version.");
    buffer_printf(out, "hideseek_build_info{version=\"%s\"} 1\n", snapshot->version);
    write_process(out, snapshot->started);
}
