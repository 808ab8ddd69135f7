/* Finds the route for a path, and says whether it takes a method. */
#pragma once

#include "handler.h"

enum {
    MAX_ROUTES = 19
};

typedef struct {
    http_route routes[MAX_ROUTES];
    size_t count;
} router;

/* The list ends at a NULL path. */
void router_add(router *self, const http_route *routes);

/* Splits "/solve?n=5", or the "http://host/solve?n=5" that a proxy may send. */
void router_split(span target, span *path, span *query);

/* The path with no doubled or closing slash. If that differs, it is written into `room`. */
span router_tidy(span path, buffer *room);

/* NULL when no route has the path. The two below take that too. */
const http_route *router_find(const router *self, span path);

/* The value of an Allow header. */
const char *router_allowed_methods(const http_route *route);

bool router_admit(const router *self, const http_route *route, const char *method, span path,
                  error_info *error);
