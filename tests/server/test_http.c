/* HTTP itself: headers, framing, and many clients at once. */
#include <pthread.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "fixture.h"

TEST_CASE(http, start_server, stop_server)

TEST(probes_and_files_are_served)
{
    static const answer_row rows[] = {
        {"GET /healthz", NULL, "{'status':'ok'}"},
        {"GET /readyz?verbose", NULL, "{'status':'ok'}"},
    };
    expect_answers(rows, COUNT(rows));
    ck_assert_int_eq(ask("GET /openapi.yaml", NULL), 200);
    expect_text(user.body, "openapi: 3.1");
    ck_assert_int_eq(ask("GET /?n=5", NULL), 200);
    expect_text(user.head, "Content-Type: text/html");
    expect_text(user.head, "Content-Security-Policy: default-src `none`");
}

TEST(preflights_are_answered)
{
    ck_assert_int_eq(ask("OPTIONS /solve\r\nAccess-Control-Request-Method: POST", NULL), 204);
    expect_text(user.head, "Access-Control-Allow-Origin: *\r\n");
    expect_text(user.head, "Access-Control-Allow-Methods: GET, HEAD, POST, OPTIONS\r\n");
    expect_text(user.head, "Access-Control-Allow-Headers: Content-Type");
}

TEST(only_a_successful_get_may_be_cached)
{
    ask("GET /solve?n=5&k=17", NULL);
    expect_text(user.head, "Cache-Control: public, max-age=86400\r\n");
    ask("POST /solve", "5 17");
    ck_assert_ptr_null(strstr(user.head, "max-age"));
    ask("GET /solve?n=5", NULL);
    ck_assert_ptr_null(strstr(user.head, "max-age"));
}

TEST(head_sends_the_length_and_no_body)
{
    static const char *const targets[] = {
        "/solve?n=5&k=17", "/solve?n=100000&k=0", "/",
        "/nowhere",        "/solve?n=500000&k=0", "/table?n=5&to=9"};
    for (size_t i = 0; i < COUNT(targets); i++) {
        client_send(&user, text_of("HEAD %s", targets[i]), NULL, 0);
        int status = client_receive_head(&user);
        size_t length = user.length;
        ck_assert_int_eq(ask(text_of("GET %s", targets[i]), NULL), status);
        ck_assert_uint_eq(user.length, length);
    }
}

TEST(chunked_pipelined_and_expecting_requests_are_read)
{
    client_puts(
        &user,
        "POST /solve?fields=time HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n"
        "3\r\n5 1\r\n1\r\n7\r\n0\r\n\r\n"
        "GET /solve?n=0&k=3&search=full HTTP/1.1\r\nHost: test\r\n\r\n"
        "POST /solve HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\nContent-Length: 3\r\n\r\n");
    client_receive(&user);
    expect_text(user.body, "{'n':5,'k':17,'time':4}");
    client_receive(&user);
    expect_text(user.body, "[0,1,2,3]");
    ck_assert_int_eq(client_receive(&user), 100);
    client_puts(&user, "7 8");
    client_receive(&user);
    expect_text(user.body, "[7,8]");
}

TEST(a_body_whose_end_is_in_doubt_is_refused)
{
    static const char *const headers[] = {
        "Content-Length: 4\r\nContent-Length: 5",
        "Content-Length: 4\r\nTransfer-Encoding: chunked",
        "Transfer-Encoding: gzip, chunked",
        "Content-Length : 4",
    };
    for (size_t i = 0; i < COUNT(headers); i++) {
        client other = client_open(server.port);
        client_puts(&other,
                    text_of("POST /solve HTTP/1.1\r\nHost: test\r\n%s\r\n\r\n5 17", headers[i]));
        ck_assert(client_receive(&other) == 400 || refused_by_library(&other));
        ck_assert(client_sees_close(&other));
        client_close(&other);
    }
}

TEST(a_client_that_closes_its_sending_side_is_answered_and_then_closed)
{
    static const char *const requests[] = {"GET /solve?n=5&k=17",
                                           "GET /solve?n=1000000&k=0&search=full"};
    stop_server(); /* the library treats a loop's only connection differently */
    start_server_as("hideseek --port 0 --threads 1 --max-connections 900");
    for (size_t i = 0; i < COUNT(requests); i++) {
        client other = client_open(server.port);
        client_send(&other, requests[i], NULL, 0);
        shutdown(other.socket, SHUT_WR);
        ck_assert_int_eq(client_receive(&other), 200);
        ck_assert(client_sees_close(&other));
        client_close(&other);
    }
}

TEST(clients_that_leave_early_leave_nothing_behind)
{
    static const char *const requests[] = {"GET /solve?n=9000000&k=0", "GET /table?n=0&to=99999"};
    client others[20];
    for (size_t i = 0; i < COUNT(others); i++)
        others[i] = client_open(server.port);
    await_metric("open_connections", (int64_t)COUNT(others) + 1);
    for (size_t i = 0; i < COUNT(others); i++) {
        client other = others[i];
        if (i % 4 == 3)
            client_puts(&other,
                        "POST /batch HTTP/1.1\r\nHost: test\r\nContent-Length: 99\r\n\r\n5 17");
        else
            client_send(&other, requests[i % 2], NULL, 0);
        client_close(&other);
    }
    await_metric("open_connections", 1);
    ck_assert_int_eq(metric("budget_used_bytes"), 0);
    ck_assert_int_eq(metric("open_streams"), 0);
}

TEST(headers_that_nearly_fill_the_pool_do_not_crash_it)
{
    for (size_t size = 15500; size < 16500; size += 8) {
        char *request = repeat("GET /solve?n=100&k=0\r\nPadding: ", "x", size, "");
        client other = client_open(server.port);
        client_send(&other, request, NULL, 0);
        int status = client_receive(&other);
        EXPECT(status == 200 || status == 431, "%d at %zu bytes", status, size);
        client_close(&other);
        free(request);
    }
    ck_assert_int_eq(ask("GET /healthz", NULL), 200);
}

TEST(one_full_search_on_an_idle_server_is_answered)
{
    ck_assert_int_eq(ask("GET /solve?n=0&k=100000&search=full&fields=time", NULL), 200);
    expect_text(user.body, "'time':22");
}

/* The server is stopped while the requests arrive, so that all are ready when it wakes. */
static void expect_served_together(size_t count)
{
    client *clients = calloc(count, sizeof *clients);
    for (size_t i = 0; i < count; i++)
        clients[i] = client_open(server.port);
    await_metric("open_connections", (int64_t)count + 1);
    kill(server.pid, SIGSTOP);
    waitpid(server.pid, NULL, WUNTRACED);
    for (size_t i = 0; i < count; i++)
        client_send(&clients[i], text_of("GET /solve?n=%zu&k=0&fields=time", i), NULL, 0);
    kill(server.pid, SIGCONT);
    for (size_t i = 0; i < count; i++) {
        client_receive(&clients[i]);
        expect_text(clients[i].body, text_of("'time':%zu}", i));
        client_close(&clients[i]);
    }
    free(clients);
}

TEST(exactly_128_or_256_ready_connections_are_all_served)
{
    stop_server();
    start_server_as("hideseek --port 0 --threads 1 --max-connections 900");
    expect_served_together(128);
    expect_served_together(256);
}

static void *ask_own_questions(void *number)
{
    client own = client_open(server.port);
    for (size_t round = 0; round < 100; round++) {
        size_t n = *(size_t *)number * 100 + round + 1;
        const char *search = round % 3 == 0 ? "full" : "auto";
        client_send(&own, text_of("GET /solve?n=%zu&k=0&search=%s", n, search), NULL, 0);
        client_receive(&own);
        const char *start =
            text_of("{\"n\":%zu,\"k\":0,\"time\":%zu,\"ways\":1,\"path\":[%zu,%zu", n, n, n, n - 1);
        EXPECT(strstr(own.body, start) == own.body, "from %zu: %.80s", n, own.body);
    }
    client_close(&own);
    return NULL;
}

TEST(many_clients_get_their_own_answers)
{
    pthread_t threads[32];
    size_t numbers[COUNT(threads)];
    for (size_t i = 0; i < COUNT(threads); i++) {
        numbers[i] = i;
        ck_assert_int_eq(pthread_create(&threads[i], NULL, ask_own_questions, &numbers[i]), 0);
    }
    for (size_t i = 0; i < COUNT(threads); i++)
        pthread_join(threads[i], NULL);
    await_metric("requests_total{route='/solve',status='200'}", 3200);
}
