/* bare BYTES: the least that a libmicrohttpd service can do, and so the limit for ours.
 *
 * It answers every request with the same BYTES bytes, on one event loop with the default pool. */
#include <arpa/inet.h>
#include <microhttpd.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The first call brings the headers, and the last comes after the body. */
static enum MHD_Result answer(void *constant, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **begun)
{
    (void)path, (void)method, (void)version, (void)upload;
    if (*begun && *upload_size == 0)
        return MHD_queue_response(connection, MHD_HTTP_OK, constant);
    *begun = connection;
    *upload_size = 0;
    return MHD_YES;
}

static struct MHD_Response *constant_of(size_t length)
{
    static char text[4096];
    if (length > sizeof text)
        return NULL;
    memset(text, 'x', length);
    struct MHD_Response *constant =
        MHD_create_response_from_buffer(length, text, MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(constant, "Content-Type", "application/json");
    MHD_add_response_header(constant, "Access-Control-Allow-Origin", "*");
    return constant;
}

int main(int argc, char **argv)
{
    struct MHD_Response *constant = argc == 2 ? constant_of(strtoul(argv[1], NULL, 10)) : NULL;
    if (!constant) {
        fputs("usage: bare BYTES, up to 4096\n", stderr);
        return 2;
    }
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct MHD_Daemon *server = MHD_start_daemon(MHD_USE_EPOLL, 0, NULL, NULL, answer, constant,
                                                 MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_END);
    if (!server) {
        perror("bare");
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
