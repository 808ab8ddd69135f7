/* An event loop: one thread that drives its own libmicrohttpd daemon.
 *
 * The library's own threads stall when exactly 128 connections are ready at once, so the loop
 * waits on the daemon's epoll descriptor itself. No other thread calls into a loop's daemon.
 */
#pragma once

#include "request.h"

typedef struct loop loop;

/* Starts a loop and its thread. Returns NULL and sets errno on failure. */
loop *loop_start(const server_context *server, scratch_maker scratch);

/* Ends the thread, and frees the loop. NULL is ignored. */
void loop_stop(loop *self);

/* Ends the thread, and logs each unfinished request as aborted. Nothing is freed, since workers may
 * still hold some of those requests. */
void loop_abandon(loop *self);

/* Gives the loop a new connection, from any thread. Fails when memory is out. */
bool loop_add(loop *self, int socket, const address *peer);

/* Makes the loop start a round now, from any thread. */
void loop_wake(loop *self);

/* Returns the loop's counters, which any thread may read. */
const counters *loop_counters(const loop *self);

/* Says whether the loop has been in one round for seconds. Any thread may ask. */
bool loop_is_stuck(const loop *self);
