/* GET /, /web/... and /openapi.yaml */
#include "base/embedded.h"
#include "handlers.h"

static const http_header headers[] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cache-Control", "no-cache"},
    {0},
};

static const char *type_of(const char *path)
{
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".yaml", "application/yaml"},
    };
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        if (strcmp(strrchr(path, '.'), types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

http_outcome serve_file(const http_request *request, http_response *response)
{
    span path = span_is(request->path, "/") ? span_of("/web/index.html") : request->path;
    const embedded_file *file = embedded_files;
    while (file->path && !span_is(path, file->path))
        file++;
    if (!file->path)
        return http_done_if(fail(request->error, NOT_FOUND, NULL,
                                 "there is no file %s; the playground is at /",
                                 excerpt_of(path).text));
    response->type = type_of(file->path);
    response->headers = headers;
    response->has_etag = true;
    response->shared = embedded_bytes(file);
    return HTTP_DONE;
}
