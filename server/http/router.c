#include "router.h"

#include <assert.h>

void router_add(router *self, const http_route *routes)
{
    for (; routes->path; routes++) {
        assert(self->count < MAX_ROUTES);
        self->routes[self->count++] = *routes;
    }
}

void router_split(span target, span *path, span *query)
{
    *path = span_take_until(&target, '?');
    *query = target;
    if (span_starts(*path, "http://") || span_starts(*path, "https://")) {
        span host = span_skip(*path, strlen(path->at[4] == 's' ? "https://" : "http://"));
        const char *slash = memchr(host.at, '/', host.length);
        *path = slash ? span_skip(host, (size_t)(slash - host.at)) : span_of("/");
    }
}

size_t router_closing_slashes(span path)
{
    size_t count = 0;
    while (count + 1 < path.length && path.at[path.length - 1 - count] == '/')
        count++;
    return count;
}

span router_tidy(span path, buffer *room)
{
    path.length -= router_closing_slashes(path);
    if (!memmem(path.at, path.length, "//", 2))
        return path;
    for (size_t i = 0; i < path.length; i++) {
        bool is_doubled = i > 0 && path.at[i] == '/' && path.at[i - 1] == '/';
        if (!is_doubled)
            buffer_append(room, path.at + i, 1);
    }
    return buffer_span(room);
}

static bool matches(const char *pattern, span path)
{
    for (; *pattern != '*' && *pattern != '\0' && path.length > 0; pattern++) {
        size_t length = 1;
        if (*pattern == '{') {
            span rest = path;
            length = span_take_until(&rest, '/').length;
            pattern = strchr(pattern, '}');
        } else if (*pattern != path.at[0]) {
            return false;
        }
        path = span_skip(path, length);
    }
    return *pattern == '*' || (*pattern == '\0' && path.length == 0);
}

const http_route *router_find(const router *self, span path)
{
    for (size_t i = 0; i < self->count; i++)
        if (matches(self->routes[i].path, path))
            return &self->routes[i];
    return NULL;
}

const char *router_allowed_methods(const http_route *route)
{
    if (route && (route->flags & HTTP_POST) == 0)
        return "GET, HEAD, OPTIONS";
    if (route && (route->flags & HTTP_GET) == 0)
        return "POST, OPTIONS";
    return "GET, HEAD, POST, OPTIONS";
}

static bool fail_not_found(const router *self, span path, error_info *error)
{
    char known[256] = "";
    for (size_t i = 0; i < self->count; i++)
        if (!strchr(self->routes[i].path, '*'))
            text_append(known, sizeof known, " %s", self->routes[i].path);
    return fail(error, NOT_FOUND, NULL,
                "there is nothing at %s; %s describes the API, and the routes are%s",
                excerpt_of(path).text, self->docs_path, known);
}

static unsigned method_of(const char *method)
{
    if (strcmp(method, "POST") == 0)
        return HTTP_POST;
    return strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0 ? HTTP_GET : 0;
}

bool router_admit(const router *self, const http_route *route, const char *method, span path,
                  error_info *error)
{
    if (!route)
        return fail_not_found(self, path, error);
    if (route->flags & method_of(method))
        return true;
    return fail(error, METHOD_NOT_ALLOWED, NULL, "%s takes %s, not %s", route->path,
                router_allowed_methods(route), excerpt_of(span_of(method)).text);
}
