#include "healthcheck.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

static void use_loopback_for_any(address *where)
{
    if (where->any.sa_family == AF_INET && where->v4.sin_addr.s_addr == htonl(INADDR_ANY))
        where->v4.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (where->any.sa_family == AF_INET6 && IN6_IS_ADDR_UNSPECIFIED(&where->v6.sin6_addr))
        where->v6.sin6_addr = in6addr_loopback;
}

/* Returns why the server is not healthy, or NULL. */
static const char *ask(int socket, const address *where)
{
    static const char request[] =
        "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    static const char healthy[] = "HTTP/1.1 200 ";
    static const char full[] = "HTTP/1.1 503 "; /* which a restart would not help */
    const struct timeval patience = {.tv_sec = 2};
    char reply[sizeof healthy] = "";
    if (setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) != 0 ||
        setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) != 0 ||
        connect(socket, &where->any, address_size(where)) != 0 ||
        send(socket, request, strlen(request), MSG_NOSIGNAL) < 0 ||
        recv(socket, reply, strlen(healthy), MSG_WAITALL) < 0)
        return errno == EAGAIN || errno == EINPROGRESS ? "no reply in 2 seconds" : strerror(errno);
    return strcmp(reply, healthy) == 0 || strcmp(reply, full) == 0
               ? NULL
               : "the reply is neither a 200 nor a 503";
}

bool healthcheck(address where)
{
    use_loopback_for_any(&where);
    int client = socket(where.any.sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const char *fault = client < 0 ? strerror(errno) : ask(client, &where);
    if (client >= 0)
        close(client);
    if (fault)
        fprintf(stderr, "hideseek: http://%s/healthz: %s\n", address_show(&where).text, fault);
    return fault == NULL;
}
