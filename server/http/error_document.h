/* An error over HTTP: its status, and its RFC 9457 problem document. */
#pragma once

#include "base/error.h"

unsigned error_status(error_code code);
const char *error_title(error_code code);
void error_write(const error_info *error, buffer *out);
