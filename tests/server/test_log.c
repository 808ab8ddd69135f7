/* The access log. */
#include <sys/resource.h>

#include "fixture.h"

TEST_CASE(log, NULL, stop_server)

TEST(the_access_log_is_one_json_line_a_request)
{
    start_server_as("hideseek --access-log " SMALL);
    ask("GET /solve?n=5&k=17", NULL);
    expect_text(read_line(server.output), "'method':'GET','target':'/solve?n=5&k=17','status':200,"
                                          "'bytes':54,'microseconds':");
    ask("GET /\"\\\x1b\xff", NULL);
    const char *line = read_line(server.output);
    expect_text(line, "'target':'/\\'\\\\\\u001b\ufffd','status':404");
    cJSON *parsed = cJSON_Parse(line);
    ck_assert_ptr_nonnull(parsed);
    cJSON_Delete(parsed);
}

TEST(the_access_log_has_a_proxys_headers_as_text)
{
    start_server_as("hideseek --access-log " SMALL);
    ask("GET /healthz\r\nx-request-id: a\"\x1b\r\nX-Forwarded-For: 192.0.2.1, 192.0.2.2", NULL);
    expect_text(read_line(server.output),
                ",'request_id':'a\\'\\u001b','forwarded_for':'192.0.2.1, 192.0.2.2'}");
    char *request = repeat("GET /healthz\r\nX-Request-Id: ", "x", 999, "");
    ask(request, NULL);
    const char *line = read_line(server.output);
    expect_text(line, "xx','request_id_cut':true}");
    ck_assert(strlen(line) < 500 && !strstr(line, "forwarded_for"));
    free(request);
}

TEST(a_stuck_or_closed_log_reader_stops_nothing)
{
    char *request = repeat("GET /healthz?", "x", 300, "");
    for (int closed = 0; closed < 2; closed++) {
        start_server_as("hideseek --access-log " SMALL);
        if (closed) {
            close(server.output);
            server.output = -1;
        }
        for (int i = 0; i < 7000; i++)
            EXPECT(ask(request, NULL) == 200, "request %d", i);
        ck_assert_int_gt(metric("log_lines_dropped_total"), 0);
        stop_server();
    }
    free(request);
}

TEST(a_log_file_at_its_size_limit_stops_nothing)
{
    FILE *log = tmpfile();
    process_output_file = fileno(log);
    start_server_as("hideseek --access-log " SMALL);
    ck_assert_int_eq(prlimit(server.pid, RLIMIT_FSIZE, &(struct rlimit){100, 100}, NULL), 0);
    while (metric("log_lines_dropped_total") < 10)
        usleep(1000);
    fclose(log);
}
