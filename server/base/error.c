#include "error.h"

#include <stdarg.h>
#include <stdio.h>

static const struct {
    unsigned status;
    const char *title, *name;
} kinds[] = {
    [MALFORMED_REQUEST] = {400, "Bad Request", "malformed_request"},
    [MISSING_MEMBER] = {400, "Bad Request", "missing_member"},
    [UNKNOWN_MEMBER] = {400, "Bad Request", "unknown_member"},
    [DUPLICATE_MEMBER] = {400, "Bad Request", "duplicate_member"},
    [INVALID_VALUE] = {400, "Bad Request", "invalid_value"},
    [NOT_FOUND] = {404, "Not Found", "not_found"},
    [METHOD_NOT_ALLOWED] = {405, "Method Not Allowed", "method_not_allowed"},
    [REQUEST_TOO_LARGE] = {413, "Content Too Large", "request_too_large"},
    [ANSWER_TOO_LARGE] = {422, "Unprocessable Content", "answer_too_large"},
    [SEARCH_TOO_LARGE] = {422, "Unprocessable Content", "search_too_large"},
    [HEADERS_TOO_LARGE] = {431, "Request Header Fields Too Large", "headers_too_large"},
    [OVERLOADED] = {503, "Service Unavailable", "overloaded"},
    [DRAINING] = {503, "Service Unavailable", "draining"},
};

void error_clear(error_info *error)
{
    error->code = OVERLOADED;
    error->place_name = error->reason = error->name = NULL;
    error->has_range = false;
    error->detail[0] = '\0';
}

bool fail(error_info *error, error_code code, const char *field, const char *format, ...)
{
    error_clear(error);
    error->code = code;
    error->has_field = field != NULL;
    snprintf(error->field.text, sizeof error->field.text, "%s", field ? field : "");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->detail, sizeof error->detail, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_for_memory(error_info *error)
{
    return fail(error, OVERLOADED, NULL, "out of memory");
}

bool error_prefix(error_info *error, const char *prefix)
{
    char detail[sizeof error->detail];
    snprintf(detail, sizeof detail, "%.60s: %.440s", prefix, error->detail);
    memcpy(error->detail, detail, sizeof detail);
    return false;
}

bool error_locate(error_info *error, const char *place_name, size_t place)
{
    char prefix[48];
    snprintf(prefix, sizeof prefix, "%s %zu", place_name, place);
    error_prefix(error, prefix);
    error->place_name = place_name;
    error->place = place;
    return false;
}

bool error_advise(error_info *error, const char *format, ...)
{
    char advice[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(advice, sizeof advice, format, arguments);
    va_end(arguments);
    size_t used = strlen(error->detail);
    snprintf(error->detail + used, sizeof error->detail - used, "; %s", advice);
    return false;
}

bool error_explain(error_info *error, const char *reason, span value)
{
    error->reason = reason;
    error->value = excerpt_of(value);
    return false;
}

bool error_set_range(error_info *error, int64_t min, int64_t max)
{
    error->has_range = true;
    error->min = min;
    error->max = max;
    return false;
}

unsigned error_status(error_code code)
{
    return kinds[code].status;
}

const char *error_title(error_code code)
{
    return kinds[code].title;
}

void error_write(const error_info *error, buffer *out)
{
    buffer_printf(out, "{\"title\":\"%s\",\"status\":%u,\"code\":\"%s\"", error_title(error->code),
                  error_status(error->code), kinds[error->code].name);
    quote_member(out, ",\"field\":", error->has_field ? error->field.text : NULL);
    if (error->place_name)
        buffer_printf(out, ",\"%s\":%zu", error->place_name, error->place);
    quote_member(out, ",\"detail\":", error->detail);
    quote_member(out, ",\"reason\":", error->reason);
    quote_member(out, ",\"name\":", error->name);
    quote_member(out,
                 ",\"value\":", error->reason && error->value.text[0] ? error->value.text : NULL);
    if (error->has_range) {
        quote_number(out, ",\"min\":", error->min);
        quote_number(out, ",\"max\":", error->max);
    }
    buffer_puts(out, "}\n");
}
