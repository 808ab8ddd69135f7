#include "parser_guard.h"

#include "base/span.h"

/* The library parses the query after this call, so that is made empty. It is also given a first
 * Cookie header of "/", which is no cookie. Up to 1.0.2 it parses no other. Later versions parse
 * all, but report the bad one first, and the others are renamed then. */
void parser_guard_start(parser_guard *self, list *guards, struct MHD_Connection *handle,
                        const char *target)
{
    if (!target || target[0] == '\0')
        return;
    char *query = strchr(target, '?');
    if (query)
        query[1] = '\0';
    /* Version 1.0 expects every value to lie in its own buffer. */
    char *decoy = memcpy((char *)target, "/", sizeof "/");
    MHD_set_connection_value(handle, MHD_HEADER_KIND, "Cookie", decoy);
    self->handle = handle;
    list_append(guards, &self->link);
}

void parser_guard_stop(parser_guard *self)
{
    if (self->handle)
        list_remove(&self->link);
    self->handle = NULL;
}

static enum MHD_Result rename_cookie(void *context, enum MHD_ValueKind kind, const char *name,
                                     const char *value)
{
    (void)kind, (void)value;
    bool *is_decoy = context;
    if (!*is_decoy && span_is(span_of(name), "cookie"))
        *(char *)name = 'X';
    *is_decoy = false;
    return MHD_YES;
}

static bool has_all_headers(struct MHD_Connection *handle)
{
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE);
    return info && info->header_size > 0;
}

/* A message does not say which connection it is about. That is the one whose headers have just
 * ended, and nearly always the newest. */
void parser_guard_on_message(void *guards, const char *format, va_list arguments)
{
    (void)format, (void)arguments;
    const list *all = guards;
    for (list *link = all->previous; link != all; link = link->previous) {
        parser_guard *self = CONTAINER_OF(link, parser_guard, link);
        if (has_all_headers(self->handle)) {
            bool is_decoy = true;
            MHD_get_connection_values(self->handle, MHD_HEADER_KIND, rename_cookie, &is_decoy);
            parser_guard_stop(self);
            return;
        }
    }
}
