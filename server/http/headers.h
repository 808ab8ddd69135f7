/* The request headers that the server reads. */
#pragma once

#include <microhttpd.h>

#include "base/error.h"

typedef struct {
    span content_length, transfer_encoding, content_type, content_encoding;
    span origin, if_none_match, request_id, forwarded_for;
    size_t size;     /* with the request line, and a charge for very many lines */
    size_t framings; /* how many headers say where the body ends */
    bool has_spaced_name;
} request_headers;

/* Fails when the body's end is in doubt, where a proxy could disagree with us about it. */
bool headers_read(struct MHD_Connection *handle, request_headers *headers, error_info *error);

/* For a request that the library has not read: the value of one header, or an empty span. */
span headers_find(span request, const char *name);
