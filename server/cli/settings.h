/* Flags and their environment variables. */
#pragma once

#include "http/limits.h"

typedef enum {
    ACTION_SERVE,
    ACTION_HEALTHCHECK,
    ACTION_HELP,
    ACTION_VERSION
} action;

typedef struct {
    action action;
    http_config http;
    size_t port;
    int64_t drain_delay;
} settings;

/* On failure it has printed one line to standard error. */
bool settings_read(char **words, settings *chosen);

void settings_print_help(void);
