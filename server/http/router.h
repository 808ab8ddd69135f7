/* Finds the route for a path, and says whether it takes a method. */
#pragma once

#include "handler.h"

enum {
    MAX_ROUTES = 19
};

typedef struct {
    http_route routes[MAX_ROUTES];
    size_t count;
    const char *docs_path; /* to which a 404 points */
} router;

/* Adds a list of routes, which ends at a NULL path. */
void router_add(router *self, const http_route *routes);

/* Splits a target into its path and query. It takes "/solve?n=5", and the
 * "http://host/solve?n=5" that a proxy may send. */
void router_split(span target, span *path, span *query);

/* Counts the slashes that end a path, other than its very first byte. */
size_t router_closing_slashes(span path);

/* Returns the path without doubled or closing slashes. It uses `room` if it needs a copy. */
span router_tidy(span path, buffer *room);

/* Returns the route for a path, or NULL. */
const http_route *router_find(const router *self, span path);

/* Returns the value of the Allow header for a route, which may be NULL. */
const char *router_allowed_methods(const http_route *route);

/* Fails with a 404 if the route is NULL, and with a 405 if it does not take the method. */
bool router_admit(const router *self, const http_route *route, const char *method, span path,
                  error_info *error);
