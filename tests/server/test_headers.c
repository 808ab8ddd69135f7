/* Long and many headers, and the refusals that the server writes to the socket itself. */
#include "fixture.h"

TEST_CASE(headers, start_server, stop_server)

static int status_of(char *request)
{
    client other = client_open(server.port);
    client_send(&other, request, NULL, 0);
    int status = client_receive(&other);
    client_close(&other);
    free(request);
    return status;
}

#define SOLVE "GET /solve?n=100&k=0"

TEST(many_small_cookies_are_answered)
{
    for (size_t bytes = 1000; bytes <= 16000; bytes += 1000)
        ck_assert_int_eq(status_of(repeat(SOLVE "\r\nCookie: ", "a=b; ", bytes / 5, "c=d")), 200);
}

TEST(cookies_of_any_size_are_answered_in_one_header_or_many)
{
    static const size_t sizes[] = {0, 1, 36, 400, 4000, 7990, 13101, 16000};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        char *cookie = repeat("a=", "x", sizes[i], ";");
        size_t count = 16100 / strlen(cookie);
        ck_assert_int_eq(status_of(repeat(SOLVE "\r\ncookie: ", cookie, count, "")), 200);
        free(cookie);
    }
    char *line = repeat("\r\nCookie: ", "a=b; ", 30, "c=d");
    ck_assert_int_eq(status_of(repeat(SOLVE, line, 90, "")), 200);
    free(line);
}

TEST(cookies_that_come_in_pieces_between_other_requests_are_answered)
{
    char *cookies = repeat("kie: ", "a=b; ", 1700, "c=d\r\n\r\n");
    client slow[] = {client_open(server.port), client_open(server.port), client_open(server.port)};
    for (int turn = 0; turn < 2; turn++) {
        for (size_t i = 0; i < COUNT(slow); i++) {
            client_puts(&slow[i], SOLVE " HTTP/1.1\r\nHost: test\r\nCoo");
            ck_assert_int_eq(ask(SOLVE, NULL), 200);
        }
        for (size_t i = 0; i < COUNT(slow); i++) {
            client_puts(&slow[i], cookies);
            ck_assert_int_eq(client_receive(&slow[i]), 200);
        }
    }
    for (size_t i = 0; i < COUNT(slow); i++)
        client_close(&slow[i]);
    free(cookies);
}

TEST(a_query_may_give_a_name_thousands_of_times)
{
    char *request = repeat("POST /check?n=5&k=5&format=text&path=5", "&path=6&path=5", 1100, "");
    ck_assert_int_eq(ask(request, NULL), 200);
    expect_text(user.body, "the path takes 2200 seconds");
    free(request);
}

TEST(the_request_line_and_headers_may_be_16_kib_and_no_more)
{
    size_t rest = strlen(SOLVE " HTTP/1.1\r\nCookie: \r\nHost: test\r\nContent-Length: 0\r\n\r\n");
    ck_assert_int_eq(status_of(repeat(SOLVE "\r\nCookie: ", "x", 16384 - rest, "")), 200);
    char *request = repeat(SOLVE "\r\nCookie: ", "x", 16385 - rest, "");
    expect_problems(&(problem_row){request, NULL, 431, "headers_too_large", NULL, "16 KiB"}, 1);
    free(request);
    await_metric("requests_total{route='/solve',status='431'}", 1);
    ck_assert_int_eq(metric("refusals_total{reason='header_size'}"), 1);
}

TEST(long_headers_leave_room_for_a_body_and_a_streamed_answer)
{
    char *request = repeat("POST /batch?fields=path\r\nCookie: ", "a=b; ", 3200, "");
    char *body = repeat("", "200000 199990\n", 10000, "");
    ck_assert_int_eq(ask(request, body), 200);
    free(request);
    free(body);
}

TEST(past_the_limit_there_is_never_silence)
{
    for (size_t bytes = 16400; bytes < 30000; bytes += bytes < 25000 ? 199 : 23) {
        EXPECT(status_of(repeat(SOLVE "\r\nCookie: ", "a=b; ", bytes / 5, "")) == 431, "%zu",
               bytes);
        int status = status_of(repeat(SOLVE, "&", bytes, ""));
        EXPECT(status == 431 || (status == 414 && bytes > 25000), "%d at %zu", status, bytes);
    }
    for (size_t lines = 100; lines < 600; lines++) {
        int status = status_of(repeat(SOLVE, "\r\nName: value", lines, ""));
        EXPECT(status == (lines < 300 ? 200 : 431) || (status == 200 && lines < 330), "%zu", lines);
    }
}

TEST(a_long_line_with_no_header_is_answered)
{
    for (size_t bytes = 11000; bytes < 14000; bytes += 97) {
        char *request = repeat(SOLVE, "&", bytes, " HTTP/1.0\r\n\r\n");
        client other = client_open(server.port);
        client_puts(&other, request);
        EXPECT(client_receive(&other) == 200, "%zu bytes", bytes);
        client_close(&other);
        free(request);
    }
}

static void expect_dated_head(const char *request, int status)
{
    client other = client_open(server.port);
    usleep(20000); /* so that the server accepts it before it has asked */
    client_puts(&other, request);
    ck_assert_int_eq(client_receive_head(&other), status);
    expect_text(other.head, " GMT\r\n");
    expect_text(other.head, "\r\nDate: ");
    ck_assert(other.length > 0 && fgetc(other.input) == EOF);
    client_close(&other);
}

TEST(our_own_refusals_have_a_date_and_no_body_for_head)
{
    expect_dated_head("HEAD /solve HTTP/1.1\r\nHost: test\r\nContent-Length: 9999999\r\n\r\n", 413);
    stop_server();
    start_server_as("hideseek --port 0 --max-connections 1");
    expect_dated_head("HEAD /healthz HTTP/1.1\r\nHost: test\r\n\r\n", 503);
}
