/* /metrics */
#include <sys/resource.h>
#include <time.h>

#include "fixture.h"
#include "hideseek.h"

TEST_CASE(metrics, NULL, stop_server)

TEST(metrics_count_by_route_and_status)
{
    start_server();
    ask("POST /solve", "5 17");
    ask("POST //solve/", "5");
    ask("GET /one", NULL);
    ask("GET /two", NULL);
    ck_assert_int_eq(metric("request_duration_seconds_count"), 4);
    ck_assert_int_eq(metric("route_duration_seconds_count{route='/solve'}"), 2);
    ck_assert_int_eq(metric("route_duration_seconds_bucket{route='other',le='+Inf'}"), 2);
    ck_assert_int_eq(metric("route_duration_seconds_count{route='/batch'}"), 0);
    ck_assert_int_eq(metric("aborted_responses_total"), 0);
    ck_assert_int_eq(metric("requests_total{route='/solve',status='200'}"), 1);
    ck_assert_int_eq(metric("requests_total{route='/solve',status='400'}"), 1);
    ck_assert_int_eq(metric("requests_total{route='other',status='404'}"), 2);
    ck_assert_int_eq(metric("build_info{version='" HS_VERSION "'}"), 1);
    ck_assert_int_eq(metric("queue_depth"), 0);
}

TEST(a_process_metric_that_cannot_be_read_is_left_out)
{
    start_server_as("OLD_KERNEL=1 hideseek-failing " SMALL);
    ask("GET /metrics", NULL);
    expect_text(user.body, "\nprocess_open_fds ");
    ck_assert(!strstr(user.body, "resident_memory") && !strstr(user.body, "nan"));
}

static double process_metric(const char *name)
{
    ck_assert_int_eq(ask("GET /metrics", NULL), 200);
    const char *start = text_of("\nprocess_%s ", name);
    const char *line = strstr(user.body, start);
    EXPECT(line, "no metric %s", name);
    return strtod(line + strlen(start), NULL);
}

TEST(the_process_metrics_follow_the_process)
{
    time_t before = time(NULL);
    start_server();
    double started = process_metric("start_time_seconds");
    ck_assert(started >= (double)before && started <= (double)time(NULL));
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    ck_assert(process_metric("max_fds") == (double)files.rlim_max);

    double open_files = process_metric("open_fds");
    client other = client_open(server.port);
    await_metric("open_connections", 2);
    ck_assert(process_metric("open_fds") == open_files + 1);
    client_close(&other);

    double seconds = process_metric("cpu_seconds_total");
    double bytes = process_metric("resident_memory_bytes");
    ck_assert_int_eq(ask("GET /solve?n=0&k=999999&search=full", NULL), 200);
    ck_assert(process_metric("cpu_seconds_total") > seconds);
    ck_assert(process_metric("resident_memory_bytes") > bytes + 1e6);
}
