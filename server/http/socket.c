#include "socket.h"

#include <linux/tcp.h> /* glibc's own tcp_info lacks the count of bytes */
#include <netinet/in.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include "base/clock.h"

/* Two of the kernel's TCP states, which only the C library's header names. */
enum {
    TCP_CLOSE = 7,
    TCP_CLOSE_WAIT = 8
};

socket_activity socket_activity_of(int socket, int64_t age)
{
    struct tcp_info info = {0};
    socklen_t size = sizeof info;
    getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &size);
    int64_t received = info.tcpi_last_data_recv * MILLISECOND;
    int64_t sent = info.tcpi_last_data_sent * MILLISECOND;
    int64_t silence = received < sent ? received : sent;
    bool has_times = received > 0 || sent > 0;
    return (socket_activity){
        .has_times = has_times,
        .since_received = has_times ? received : age,
        .silence = silence < age ? silence : age,
        .bytes_received = info.tcpi_bytes_received,
        .peer_closed = info.tcpi_state == TCP_CLOSE_WAIT,
        .peer_reset = info.tcpi_state == TCP_CLOSE,
    };
}

bool socket_has_unsent(int socket)
{
    int bytes = 0;
    return ioctl(socket, TIOCOUTQ, &bytes) == 0 && bytes > 0;
}

bool socket_has_unread(int socket)
{
    int bytes = 0;
    return ioctl(socket, FIONREAD, &bytes) == 0 && bytes > 0;
}

bool socket_is_drained(int socket)
{
    return !socket_has_unread(socket) && !socket_has_unsent(socket);
}

void socket_cut(int socket)
{
    /* A reset gives the kernel's copy of an unread answer back at once. */
    const struct linger reset = {.l_onoff = 1, .l_linger = 0};
    if (socket_has_unsent(socket))
        setsockopt(socket, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    shutdown(socket, SHUT_RDWR);
}
