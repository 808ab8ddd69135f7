/* Keeps a finished client's socket open for a moment and throws away what it still sends.
 *
 * Closing with bytes unread would reset the connection, and the client could lose the last
 * response.
 */
#pragma once

#include "base/span.h"

enum {
    LINGER_MAX_SOCKETS = 128
};

typedef struct lingerer lingerer;

/* Starts the thread that holds up to `capacity` sockets. Returns NULL and sets errno on failure. */
lingerer *linger_start(size_t capacity);

/* Closes every held socket, and ends the thread. NULL is ignored. */
void linger_stop(lingerer *self);

/* Holds a copy of a socket whose last response has been written, if there is room. Any thread may
 * call it. */
void linger_hold(lingerer *self, int socket);

/* Counts the held sockets whose response has not all arrived. */
size_t linger_count_sending(const lingerer *self);

/* Writes a refusal for a request that starts with these bytes, which may be none. */
typedef void linger_refusal(void *context, int socket, span request);

/* Holds a copy of a socket that has not been read yet. It calls `refuse` once the request has
 * come, or after half a second. */
void linger_refuse(lingerer *self, int socket, linger_refusal *refuse, void *context);
