#include "parser_guard.h"

#include "base/span.h"

/* The name of this feature differs between versions, and 0.9.75 lacks it. */
#define FEATURE_COOKIE_PARSING ((enum MHD_FEATURE)24)
#define FIRST_WITH_THAT_FEATURE "0.9.78"

void guard_list_init(guard_list *guards)
{
    list_init(&guards->watched);
    guards->parses_cookies = strverscmp(MHD_get_version(), FIRST_WITH_THAT_FEATURE) < 0 ||
                             MHD_is_feature_supported(FEATURE_COOKIE_PARSING) == MHD_YES;
}

void parser_guard_start(parser_guard *self, guard_list *guards, struct MHD_Connection *handle,
                        const char *target)
{
    if (!target)
        return;
    char *path = (char *)target;
    const size_t length = strcspn(path, "?");
    if (path[length] == '?')
        memset(path + length, '\0', 2);

    /* The path keeps its length, which the library asserts. Slashes leave it nothing to decode. */
    memset(path, '/', length);
    if (!guards->parses_cookies || length == 0)
        return;

    /* The last slash is the malformed cookie, since 1.0 needs each value in its own buffer. */
    MHD_set_connection_value(handle, MHD_HEADER_KIND, "Cookie", path + length - 1);
    self->handle = handle;
    list_append(&guards->watched, &self->link);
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
    const list *all = &((const guard_list *)guards)->watched;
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
