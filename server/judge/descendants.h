/* All the processes below this one, as /proc shows them. */
#pragma once

#include <stdbool.h>

#include "usage.h"

typedef struct {
    usage used;       /* by those that are still there */
    bool is_runnable; /* a thread is running, or waits for nothing but a core */
} activity;

bool descendants_can_be_seen(void);
activity descendants_activity(void);
void descendants_kill(void);
