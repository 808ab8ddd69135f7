#pragma once

#include "base/address.h"

/* Asks /healthz of the server that listens here, for an image that has no curl. Prints one line to
 * standard error unless the server is well, or only full. */
bool healthcheck(address where);
