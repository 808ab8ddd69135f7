/* Owns the listener and the connection limit, and deals connections to the loops in turn. */
#pragma once

#include "loop.h"

typedef struct acceptor acceptor;

/* Starts listening, and writes the real port into the settings. Returns NULL and sets errno on
 * failure. */
acceptor *acceptor_start(http_limits *limits, loop **loops, lingerer *linger);

/* Takes the connections that are already waiting, then closes the listener. NULL is ignored. */
void acceptor_stop(acceptor *self);
