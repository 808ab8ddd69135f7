/* The seccomp filter that denies the system calls of the policy. */
#pragma once

#include <stdbool.h>

/* Says whether the kernel takes filters, and we know this processor's calls. */
bool filter_is_possible(void);

/* Puts this process under the filter, for good. Sets errno on failure. */
bool filter_install(int landlock_version);
