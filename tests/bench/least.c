/* The least that a service on these libraries can do and still answer POST /solve, and so the fair
 * limit for ours.
 *
 * cJSON reads the body, the solver searches, and a fresh response carries the path. It checks
 * nothing, has no limits or metrics, and suits only short paths. */
#include <arpa/inet.h>
#include <cjson/cJSON.h>
#include <microhttpd.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "hideseek.h"

/* Returns the new end of the text. */
static char *append(char *end, const char *prefix, int64_t number)
{
    char reversed[20];
    size_t count = 0;
    for (; count == 0 || number > 0; number /= 10)
        reversed[count++] = (char)('0' + number % 10);
    end = stpcpy(end, prefix);
    while (count > 0)
        *end++ = reversed[--count];
    return end;
}

static size_t write_answer(char *text, hs_solver *solver, int64_t n, int64_t k)
{
    hs_answer found;
    hs_way way;
    hs_solve(solver, n, k, &found);
    hs_way_at(solver, 0, &way);
    char *end = append(text, "{\"n\":", n);
    end = append(end, ",\"k\":", k);
    end = append(end, ",\"time\":", found.time);
    end = append(end, ",\"ways\":", found.ways);
    end = append(end, ",\"path\":[", n);
    for (size_t i = 0; i < way.run_count; i++) {
        const size_t move = way.runs[i].move;
        for (int64_t left = way.runs[i].count; left > 0; left--) {
            n = move == 2 ? 2 * n : n + (move == 1 ? 1 : -1);
            end = append(end, ",", n);
        }
    }
    return (size_t)(stpcpy(end, "]}\n") - text);
}

static struct MHD_Response *respond(hs_solver *solver, const char *body, size_t size)
{
    static char text[64 * 1024];
    cJSON *question = cJSON_ParseWithLength(body, size);
    size_t length = write_answer(text, solver, cJSON_GetObjectItem(question, "n")->valueint,
                                 cJSON_GetObjectItem(question, "k")->valueint);
    cJSON_Delete(question);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(length, text, MHD_RESPMEM_MUST_COPY);
    MHD_add_response_header(response, "Content-Type", "application/json");
    MHD_add_response_header(response, "Access-Control-Allow-Origin", "*");
    return response;
}

/* The library calls with the headers, then with the body, and then once more. */
static enum MHD_Result advance(void *solver, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *upload,
                               size_t *upload_size, void **state)
{
    (void)path, (void)method, (void)version;
    if (!*state) {
        *state = connection;
        return MHD_YES;
    }
    if (*upload_size > 0) {
        *state = respond(solver, upload, *upload_size);
        *upload_size = 0;
        return MHD_YES;
    }
    enum MHD_Result result = MHD_queue_response(connection, MHD_HTTP_OK, *state);
    MHD_destroy_response(*state);
    return result;
}

int main(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct MHD_Daemon *server =
        MHD_start_daemon(MHD_USE_EPOLL, 0, NULL, NULL, advance, hs_solver_new(),
                         MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_END);
    if (!server) {
        perror("least");
        return 1;
    }
    unsigned port = MHD_get_daemon_info(server, MHD_DAEMON_INFO_BIND_PORT)->port;
    fprintf(stderr, "listening on http://127.0.0.1:%u\n", port);

    int epoll = MHD_get_daemon_info(server, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    for (;;) {
        MHD_UNSIGNED_LONG_LONG timeout = 0;
        bool has_work = MHD_get_timeout(server, &timeout) == MHD_YES;
        poll(&(struct pollfd){epoll, POLLIN, 0}, 1, has_work ? 0 : -1);
        MHD_run(server);
    }
}
