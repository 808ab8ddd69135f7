/* The kernel's limits on this process, as the user's shell may have set them. */
#pragma once

#include <sys/resource.h>

/* Such as RLIMIT_AS. This type converts cleanly to both glibc's enum and musl's int. */
typedef unsigned char resource_id;

/* Returns the most that a limit can be raised to, which may be RLIM_INFINITY. */
static inline rlim_t rlimits_hard(resource_id resource)
{
    struct rlimit limit = {0};
    getrlimit(resource, &limit);
    return limit.rlim_max;
}
