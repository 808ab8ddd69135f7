/* Sends a response: through libmicrohttpd, or straight to the socket where the library cannot. */
#pragma once

#include <microhttpd.h>

#include "cors.h"
#include "error_document.h"
#include "handler.h"

enum {
    STREAM_BLOCK = 32 * 1024
};

/* What the server says beside a handler's response. */
typedef struct {
    unsigned status;
    cors_grant cors;
    span request_id;   /* as the client sent it, or empty */
    const char *allow; /* the route's methods */
    bool closing;
} response_head;

/* Returns the length of a response's whole body. */
uint64_t response_length(const http_response *response);

/* Frees a response's text, and closes its stream. */
void response_free(http_response *response);

/* Returns the status of a handler's response: 200, 308 for a redirect, or 304 when the client says
 * that it holds this very body. */
unsigned response_status(const http_response *response, struct MHD_Connection *handle);

/* Replaces the response with the error's document. */
void response_set_error(http_response *response, const error_info *error);

/* Reads a response's whole stream into its text. */
bool response_flatten(http_response *response, void *scratch);

/* Hands a response to the library. It must stay as it is until it has been sent. MHD_NO closes
 * the connection. */
enum MHD_Result response_queue(struct MHD_Connection *handle, http_response *response,
                               const response_head *head);

/* Writes a refusal straight to the socket, for a client that may still be sending. It uses the
 * head's CORS and id. Returns whether the kernel took all of it. */
bool response_write_error(int socket, const error_info *error, response_head head, bool is_head);
