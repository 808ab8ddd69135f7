/* Keeps libmicrohttpd from parsing a request's query and cookies.
 *
 * It would fill its fixed pool with a record for each, which nobody here reads, and then close
 * without a word. It has no switch for that, and a pool that holds 8 KB of small cookies would be
 * five times as large, to be zeroed after every request. So this leans on the order in which the
 * library works, and the tests run against each version that the docs name.
 */
#pragma once

#include <microhttpd.h>
#include <stdarg.h>

#include "base/list.h"

/* One connection's place among those of its loop whose headers are still coming. */
typedef struct {
    list link;
    struct MHD_Connection *handle; /* NULL when it is not among them */
} parser_guard;

/* Call with the library's own target, once that has been copied. */
void parser_guard_start(parser_guard *self, list *guards, struct MHD_Connection *handle,
                        const char *target);
void parser_guard_stop(parser_guard *self);

/* The library's logger. */
void parser_guard_on_message(void *guards, const char *format, va_list arguments);
