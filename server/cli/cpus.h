#pragma once

#include <stddef.h>

/* Counts the CPUs that the process may use, by its affinity and its cgroup's quota. It is at
 * least 1. */
size_t cpus_allowed(void);

/* Returns the cgroup's quota in CPUs, rounded up, or SIZE_MAX. `root` is "" except in tests. */
size_t cpus_by_quota(const char *root);
