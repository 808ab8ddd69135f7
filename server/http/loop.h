/* An event loop: one thread that drives its own libmicrohttpd daemon.
 *
 * The library's own threads stall when exactly 128 connections are ready at once, so the loop
 * waits on the daemon's epoll descriptor itself. No other thread calls into a loop's daemon.
 */
#pragma once

#include "request.h"

typedef struct loop loop;

/* Returns NULL and sets errno on failure. */
loop *loop_start(const server_context *server, scratch_maker scratch);
void loop_stop(loop *self);

/* These three are for any thread. The first fails when memory is out. */
bool loop_add(loop *self, int socket, const address *peer);
void loop_wake(loop *self);
const counters *loop_counters(const loop *self);
