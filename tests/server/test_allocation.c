/* Makes each allocation fail in turn. Under AddressSanitizer a leak fails the server's exit. */
#include "fixture.h"

static const char *command;

static void share_countdown(void)
{
    command = share_allocator();
}

TEST_CASE(allocation, share_countdown, stop_server)

TEST(a_failure_at_start_exits_1)
{
    long turn = 1;
    for (;; turn++) {
        char errors[2000];
        allocator->countdown = turn;
        server = process_start(command);
        const char *line = read_line(server.errors);
        if (strstr(line, "listening"))
            break;
        expect_text(line, "Cannot allocate memory");
        ck_assert_int_eq(process_wait(&server, errors, sizeof errors), 1);
        ck_assert_str_eq(errors, "");
    }
    expect_text(read_line(server.errors), "/docs");
    ck_assert_int_gt(turn, 5);
}

/* Returns whether the request made as many allocations as `turn`. */
static bool fail_in_turn(const char *request, const char *body, long turn, const char *expected)
{
    allocator->countdown = turn;
    client victim = client_open(server.port);
    client_send(&victim, request, body, strlen(body));
    int status = client_receive(&victim);
    bool refused = status == 0 || (status == 503 && strstr(victim.body, "overloaded"));
    ck_assert_msg(refused || strcmp(victim.body, expected) == 0, "%s, allocation %ld: %.300s",
                  request, turn, victim.body);
    client_close(&victim);
    bool failed = atomic_exchange(&allocator->countdown, 0) <= 0;
    ck_assert(failed || !refused);

    ask_bytes(request, body, strlen(body));
    ck_assert_msg(strcmp(user.body, expected) == 0, "%s, after allocation %ld", request, turn);
    await_metric("open_connections", 1);
    ck_assert_int_eq(metric("budget_used_bytes"), 0);
    return failed;
}

/* Says nothing in a query or a form, but takes room. */
#define BLANK "&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&"
#define STEPS "5,6,5,6,5,6,5,6,5,6,5,6,5,6,5,6,5,6,5,6,5,6,5,6,"
#define MANY_STEPS STEPS STEPS STEPS STEPS /* whose tree needs several blocks */
#define LONG_BLANK BLANK BLANK BLANK

TEST(a_failure_in_a_request_costs_only_that_request)
{
    static const char *const requests[][2] = {
        {"POST /solve", "{\"n\":5,\"k\":\"17\",\"fields\":[\"path\",\"runs\"]}"},
        {"GET /solve?n=100000&k=0", ""},
        {"GET /solve?n=200000&k=0", ""},
        {"GET /solve?n=200000&k=199000", ""},
        {"POST /solve", "n=5&k=17&moves=-1&moves=*2"},
        {"POST /solve", "{\"n\":5,\"x\":1}"},
        {"POST /batch?fields=path", "[[5,17],{\"n\":9000,\"k\":0}]"},
        {"POST /batch", "5 17\n1 2\n"},
        {"POST /batch", "[]"},
        {"POST /batch?moves=-1,*2&fields=path", "5 17\n9000 0"},
        {"POST /batch", "5 17\nx y"},
        {"GET /paths?n=0&k=100000", ""},
        {"GET /solve?n=0&k=99&max=200&moves=+101,-100&fields=path,runs", ""},
        {"GET /table?n=5&to=99", ""},
        {"POST /check?n=5&k=17&fields=time,path", "4\n5 10 17\n"},
        {"POST /check", "{\"n\":5,\"k\":17,\"path\":[5,4,8,16,17]}"},
        {"POST /solve\r\nTransfer-Encoding: gzip", ""},
        {"POST /solve?" LONG_BLANK, "n=50&k=0" LONG_BLANK},
        {"POST /check", "{\"n\":5,\"k\":5,\"path\":[" MANY_STEPS MANY_STEPS "5]}"},
        {"POST /problems/17071/solve", "17 5"},
        {"POST /problems/13913/check", "input=5+17&output=5+5+4"},
        {"GET /problems/1697/tests", ""},
        {"GET /healthz", ""},
    };
    start_server_as(command);
    long failures = 0;
    for (size_t i = 0; i < COUNT(requests); i++) {
        ask_bytes(requests[i][0], requests[i][1], strlen(requests[i][1]));
        char *expected = strdup(user.body);
        long turn = 1;
        while (fail_in_turn(requests[i][0], requests[i][1], turn, expected))
            turn++;
        ck_assert_int_gt(turn, 1); /* a connection, if nothing else */
        failures += turn - 1;
        free(expected);
    }
    ck_assert_int_gt(failures, 100);
}

TEST(a_worker_that_cannot_get_its_scratch_tries_again)
{
    for (long turn = 1;; turn++) {
        start_server_as(command);
        await_metric("open_connections", 1);
        bool failed = fail_in_turn("POST /solve?search=full&fields=time&format=text", "0 262144",
                                   turn, "19\n");
        stop_server();
        if (!failed)
            break;
    }
}
