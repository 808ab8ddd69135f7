/* A request waits only behind others of about its own size, whatever their routes. */
#include "fixture.h"

static client busy;

/* The length of its body sends this to the long lane, and it ends at once when it is let go. */
static void hold_the_long_lane(void)
{
    start_server_as(text_of("%s " SMALL, share_allocator()));
    ck_assert_int_eq(ask("GET /problems/1697/tests", NULL), 200);
    char *body = repeat("5 17", " ", 50000, "");
    allocator->holding = true;
    busy = client_open(server.port);
    client_send(&busy, "POST /solve?search=full", body, strlen(body));
    free(body);
    while (!allocator->held)
        usleep(1000);
}

static void release_and_stop(void)
{
    allocator->holding = false;
    ck_assert_int_eq(client_receive(&busy), 200);
    client_close(&busy);
    stop_server();
}

TEST_CASE(lanes, hold_the_long_lane, release_and_stop)

TEST(small_and_middling_questions_pass_a_large_one)
{
    char *padded = repeat("5 17", " ", 30000, "");
    const char *const requests[][2] = {
        {"GET /table?n=5&to=40", NULL},
        {"GET /table?n=5&to=9999", NULL},
        {"GET /solve?n=5&k=17&moves=+7,-5", NULL},
        {"GET /solve?n=5&k=17&search=full", NULL},
        {"GET /solve?n=5&k=30000&search=full", NULL},
        {"GET /paths?n=0&k=768614336404564650&limit=1000", NULL},
        {"GET /problems/1697/tests", NULL},
        {"POST /batch?moves=+7,-5", "5 17\n1 2"},
        {"POST /solve", padded},
    };
    for (size_t i = 0; i < COUNT(requests); i++)
        ck_assert_msg(ask(requests[i][0], requests[i][1]) == 200, "%s", requests[i][0]);
    free(padded);
}

TEST(another_large_one_waits_and_is_then_answered)
{
    client large = client_open(server.port);
    client_send(&large, "GET /table?n=7&from=999990&to=1000000", NULL, 0);
    await_metric("queue_depth", 1);
    allocator->holding = false;
    ck_assert_int_eq(client_receive(&large), 200);
    client_close(&large);
}
