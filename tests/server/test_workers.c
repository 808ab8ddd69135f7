/* The queue in front of the workers, with the one worker held still. */
#include <sys/socket.h>

#include "fixture.h"

#define TABLE "GET /table?n=5&to=9999"

static client busy;

static void hold_the_worker(void)
{
    start_server_as(share_allocator());
    allocator->holding = true;
    busy = client_open(server.port);
    client_send(&busy, TABLE, NULL, 0);
    while (!allocator->held)
        usleep(1000);
}

static void release_the_worker(void)
{
    allocator->holding = false;
    ck_assert_int_eq(client_receive(&busy), 200);
    client_close(&busy);
}

TEST_CASE(workers, hold_the_worker, stop_server)

TEST(a_long_wait_is_refused_though_no_worker_comes_free)
{
    expect_problems(&(problem_row){TABLE, NULL, 503, "overloaded", NULL, "in 5 seconds"}, 1);
    const char *line = read_line(server.output);
    expect_text(line, ",'n':5,'code':'overloaded'}");
    cJSON *entry = cJSON_Parse(line);
    ck_assert_int_ge(integer_in(entry, "queue_microseconds"), 5000000);
    cJSON_Delete(entry);
    ck_assert_int_eq(metric("refusals_total{reason='queue_wait'}"), 1);
    release_the_worker();
}

TEST(searches_do_not_hold_up_a_batch)
{
    ck_assert_int_eq(ask("POST /batch?moves=+7,-5&max=1000000", "0 299999"), 200);
    release_the_worker();
}

TEST(batches_do_not_hold_up_a_search_even_when_their_queue_is_full)
{
    enum {
        QUEUE = 256
    };
    const char *batch = "POST /batch?moves=+7,-5&max=1000000";
    char *body = small_job_for_a_worker();
    release_the_worker();
    stop_server();
    start_server_as(text_of("%s " SMALL, share_allocator()));
    allocator->holding = true;
    client *batches = calloc(1 + QUEUE, sizeof *batches);
    for (size_t i = 0; i <= QUEUE; i++) {
        const char *sent = i == 0 ? "0 299999" : body; /* the first takes scratch, and is held */
        batches[i] = client_open(server.port);
        client_send(&batches[i], batch, sent, strlen(sent));
        while (!allocator->held)
            usleep(1000);
    }
    await_metric("queue_depth", QUEUE);
    ck_assert_int_eq(ask(batch, body), 503);
    ck_assert_int_eq(ask(TABLE, NULL), 200);
    allocator->holding = false;
    for (size_t i = 0; i <= QUEUE; i++) {
        EXPECT(client_receive(&batches[i]) == 200, "batch %zu", i);
        client_close(&batches[i]);
    }
    free(batches);
    free(body);
}

TEST(the_log_has_the_question_and_the_wait_of_requests_that_a_stop_cuts_off)
{
    char errors[2000];
    client queued = client_open(server.port);
    client_send(&queued, "POST /solve", "n=1&k=999999&search=full", 24);
    await_metric("queue_depth", 1);
    kill(server.pid, SIGTERM);
    read_line(server.errors);
    kill(server.pid, SIGINT);
    const char *line = NULL;
    do
        line = read_line(server.output);
    while (strstr(line, "/metrics"));
    expect_text(line, "'target':'/table?n=5&to=9999','status':0,'bytes':0,");
    expect_text(line, ",'aborted':true,'n':5}");
    line = read_line(server.output);
    expect_text(line, ",'queue_microseconds':");
    expect_text(line, ",'aborted':true,'n':1,'k':999999}");
    ck_assert_int_eq(process_wait(&server, errors, sizeof errors), 128 + SIGINT);
    client_close(&queued);
    client_close(&busy);
}

TEST(a_reset_client_is_dropped_and_a_half_closed_one_is_answered)
{
    client gone = client_open(server.port);
    client patient = client_open(server.port);
    client_send(&gone, TABLE, NULL, 0);
    client_send(&patient, TABLE, NULL, 0);
    shutdown(patient.socket, SHUT_WR);
    await_metric("queue_depth", 2);
    setsockopt(gone.socket, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    client_close(&gone);
    await_metric("queue_depth", 1);
    release_the_worker();
    ck_assert_int_eq(client_receive(&patient), 200);
    client_close(&patient);
    await_metric("requests_total{route='/table',status='200'}", 2);
}

TEST(after_sigterm_a_queued_request_and_a_late_one_get_a_503)
{
    client queued = client_open(server.port);
    client_send(&queued, TABLE, NULL, 0);
    await_metric("queue_depth", 1);
    client_puts(&user, "POST /table HTTP/1.1\r\nHost: test\r\nContent-Length: 11\r\n\r\nn=5");
    kill(server.pid, SIGTERM);
    ck_assert_int_eq(client_receive(&queued), 503);
    client_puts(&user, "&to=9999");
    ck_assert_int_eq(client_receive(&user), 503);
    release_the_worker();
    await_exit();
    client_close(&queued);
}
