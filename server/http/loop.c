#include "loop.h"

#include <limits.h>
#include <microhttpd.h>
#include <poll.h>

#include "base/clock.h"
#include "base/thread.h"
#include "parser_guard.h"

/* For the request line, the headers and those of the response. It has room past MAX_HEAD so that
 * the refusal is ours, and no more, since the library zeroes it after every request. */
enum {
    CONNECTION_POOL_BYTES = 26 * 1024
};

/* Without this flag, version 1.0 announces an added connection only in its next round. It goes by
 * number so that one binary runs with any version: older ones lack the name and ignore the bit. */
#define ONE_THREAD_ONLY (1U << 19)
#if MHD_VERSION >= 0x01000000
_Static_assert(ONE_THREAD_ONLY == MHD_USE_NO_THREAD_SAFETY, "the library's flag has this number");
#endif

#define LONGEST_ROUND (5 * SECOND)

struct loop {
    loop_context context;
    scratch_maker scratch;
    struct MHD_Daemon *daemon;
    thread thread;
    atomic_bool stopping;
    _Atomic int64_t busy_since; /* 0 while it waits */

    list connections;
    connection_link *adopting; /* only during MHD_add_connection */
    int64_t last_sweep;
};

static void on_connection(void *context, struct MHD_Connection *handle, void **slot,
                          enum MHD_ConnectionNotificationCode event)
{
    loop *self = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        connection_link *client = self->adopting;
        self->adopting = NULL;
        client->handle = handle;
        list_append(&self->connections, &client->in_loop);
        *slot = client;
    } else {
        connection_link *client = *slot;
        list_remove(&client->in_loop);
        connection_free(client);
    }
}

/* On failure the library closes the socket, with or without having announced the connection. */
static void adopt(loop *self, connection_link *client)
{
    self->adopting = client;
    MHD_add_connection(self->daemon, client->socket, &client->peer.any,
                       address_size(&client->peer));
    if (self->adopting)
        connection_free(client);
    self->adopting = NULL;
}

static void empty_inbox(loop *self)
{
    for (list *link = NULL; (link = inbox_take(&self->context.inbox));) {
        connection_link *client = CONTAINER_OF(link, connection_link, in_inbox);
        if (client->handle)
            request_resume(client);
        else
            adopt(self, client);
    }
}

static int64_t sweep_interval(const loop *self)
{
    const server_context *server = &self->context.server;
    bool is_pressing = server->limits->closing_since || requests_waiting(server) > 0;
    return is_pressing ? 100 * MILLISECOND : 500 * MILLISECOND;
}

static void sweep(loop *self)
{
    if (self->context.now - self->last_sweep < sweep_interval(self))
        return;
    const int64_t now = clock_now();
    self->last_sweep = now;
    for (list *link = self->connections.next; link != &self->connections; link = link->next)
        request_check_time(CONTAINER_OF(link, connection_link, in_loop), now);
}

/* The daemon names a timeout of 0 when it has work left. Any other can wait for the sweep. */
static int milliseconds_to_wait(const loop *self)
{
    MHD_UNSIGNED_LONG_LONG timeout = 0;
    if (MHD_get_timeout(self->daemon, &timeout) == MHD_YES && timeout == 0)
        return 0;
    if (list_is_empty(&self->connections))
        return -1;
    int64_t left = self->last_sweep + sweep_interval(self) - self->context.now;
    return left < 0 ? 0 : (int)(left / MILLISECOND) + 1;
}

static void *run(void *context)
{
    loop *self = context;
    int epoll = MHD_get_daemon_info(self->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    struct pollfd watched[] = {{self->context.inbox.doorbell, POLLIN, 0}, {epoll, POLLIN, 0}};
    while (!self->stopping) {
        poll(watched, 2, milliseconds_to_wait(self));
        self->context.now = clock_now();
        self->context.moved_on = 0;
        atomic_store_explicit(&self->busy_since, self->context.now, memory_order_relaxed);
        if (watched[0].revents != 0)
            empty_inbox(self);
        MHD_run(self->daemon);
        sweep(self);
        atomic_store_explicit(&self->busy_since, 0, memory_order_relaxed);
    }
    return NULL;
}

/* The acceptor keeps the connection limit: at the daemon's own, MHD_add_connection deadlocks. */
static struct MHD_Daemon *start_daemon(loop *self)
{
    unsigned flags = MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME |
                     MHD_USE_ERROR_LOG | ONE_THREAD_ONLY;
    // clang-format off
    return MHD_start_daemon(flags, 0, NULL, NULL, request_advance, NULL,
                            MHD_OPTION_EXTERNAL_LOGGER, parser_guard_on_message, &self->context.guards,
                            MHD_OPTION_URI_LOG_CALLBACK, request_begin, NULL,
                            MHD_OPTION_NOTIFY_COMPLETED, request_complete, NULL,
                            MHD_OPTION_NOTIFY_CONNECTION, on_connection, self,
                            MHD_OPTION_CONNECTION_LIMIT, UINT_MAX,
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_POOL_BYTES,
                            MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
                            MHD_OPTION_END);
    // clang-format on
}

loop *loop_start(const server_context *server, scratch_maker scratch)
{
    loop *self = malloc(sizeof *self);
    if (!self)
        return NULL;
    *self = (loop){.context = {.server = *server, .scratch = scratch.create()}, .scratch = scratch};
    list_init(&self->connections);
    guard_list_init(&self->context.guards);
    if (inbox_open(&self->context.inbox) && self->context.scratch)
        self->daemon = start_daemon(self);
    if (self->daemon && thread_start(&self->thread, "loop", run, self))
        return self;
    int cause = errno;
    loop_stop(self);
    errno = cause;
    return NULL;
}

static void end_thread(loop *self)
{
    self->stopping = true;
    loop_wake(self);
    thread_join(&self->thread);
}

void loop_abandon(loop *self)
{
    end_thread(self);
    for (list *link = self->connections.next; link != &self->connections; link = link->next)
        request_abandon(CONTAINER_OF(link, connection_link, in_loop));
}

void loop_stop(loop *self)
{
    if (!self)
        return;
    end_thread(self);
    if (self->daemon)
        MHD_stop_daemon(self->daemon);
    self->scratch.destroy(self->context.scratch);
    inbox_close(&self->context.inbox);
    free(self);
}

bool loop_add(loop *self, int socket, const address *peer)
{
    connection_link *client = connection_new(&self->context, socket, peer);
    if (client)
        inbox_post(&self->context.inbox, &client->in_inbox);
    return client != NULL;
}

void loop_wake(loop *self)
{
    inbox_ring(&self->context.inbox);
}

const counters *loop_counters(const loop *self)
{
    return &self->context.counters;
}

bool loop_is_stuck(const loop *self)
{
    const int64_t since = self->busy_since;
    return since != 0 && clock_now() - since > LONGEST_ROUND;
}
