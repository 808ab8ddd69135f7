/* The service as the HTTP server sees it. */
#pragma once

#include "http/server.h"

/* Prepares the readers and writers, and returns the routes. Call it once, before any thread
 * starts. */
const http_app *api_init(void);
