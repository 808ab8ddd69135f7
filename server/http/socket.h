/* What the kernel knows of a connection. Asking it spares the hot path any bookkeeping. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool has_times; /* gVisor gives 0 for both, and then the silence is unknown */
    int64_t since_received, silence;
    uint64_t bytes_received; /* since the connection opened; 0 where the kernel does not say */
    bool peer_closed;        /* perhaps only its sending side */
    bool peer_reset;
} socket_activity;

/* Asks the kernel when a socket last carried data, and whether its peer is still there. The
 * silence is capped at `age`. */
socket_activity socket_activity_of(int socket, int64_t age);

/* These say whether a byte waits to be acknowledged, to be read, or neither. */
bool socket_has_unsent(int socket);
bool socket_has_unread(int socket);
bool socket_is_drained(int socket);

/* Shuts a socket down in both directions. Its owner then sees the end, and closes it. */
void socket_cut(int socket);
