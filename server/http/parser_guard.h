/* Keeps libmicrohttpd from parsing a request's query and cookies.
 *
 * The library makes a record of each argument and cookie in a connection's fixed pool, and closes
 * without a reply when the pool is full. Nothing here reads those records. A pool that held 8 KB of
 * small cookies would be five times as large, and is zeroed after every request.
 *
 * The library has no switch for this at run time, so this file breaks three of its rules:
 *
 * 1. It writes into the target that the URI callback gets as const, to empty the query.
 * 2. It calls MHD_set_connection_value from that callback, though only the access handler may. That
 *    adds a malformed first Cookie header. Up to 1.0.2, the library parses no other.
 * 3. From the logger callback, it writes into the names of the real Cookie headers. Later versions
 *    parse them all, but log the malformed one first.
 *
 * The last two are skipped if the library was built with --disable-cookie. All three rely on the
 * order in which the library works, so run the tests before you trust a new version.
 * docs/development.md lists the tested ones.
 */
#pragma once

#include <microhttpd.h>
#include <stdarg.h>

#include "base/list.h"

/* The connections of one loop whose headers are still coming. */
typedef struct {
    list watched;
    bool parses_cookies; /* the library does */
} guard_list;

/* One connection's place in that list. */
typedef struct {
    list link;
    struct MHD_Connection *handle; /* NULL when it is not in the list */
} parser_guard;

/* Makes an empty list, and asks the library whether it parses cookies. */
void guard_list_init(guard_list *guards);

/* Guards a request. Call it from the URI callback once the target has been copied, since this
 * overwrites the target. */
void parser_guard_start(parser_guard *self, guard_list *guards, struct MHD_Connection *handle,
                        const char *target);

/* Takes the connection out of the list, if it is there. */
void parser_guard_stop(parser_guard *self);

/* The library's logger, whose context is a guard_list. It prints nothing. */
void parser_guard_on_message(void *guards, const char *format, va_list arguments);
