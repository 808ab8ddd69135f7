/* An error over HTTP: its status, and its RFC 9457 problem document. */
#pragma once

#include "base/error.h"

/* Returns the HTTP status of an error code. */
unsigned error_status(error_code code);

/* Returns the phrase that goes with that status. */
const char *error_title(error_code code);

/* Returns the code's name, as clients and the log see it. */
const char *error_code_name(error_code code);

/* Appends the problem document. */
void error_write(const error_info *error, buffer *out);
