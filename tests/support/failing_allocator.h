/* What a test shares with hideseek-failing, in memory whose descriptor ALLOCATOR names. */
#pragma once

#include <stdatomic.h>

typedef struct {
    atomic_long countdown; /* each allocation takes one, and the one that brings it to zero fails */
    atomic_bool
        holding; /* while set, the first worker to ask for a search's scratch is held there */
    atomic_bool holds_loop; /* in place of a worker */
    atomic_bool held;
} allocator_controls;
