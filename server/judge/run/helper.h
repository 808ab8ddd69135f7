/* Small processes that outlive this one, however it ends, for just long enough to clean up.
 *
 * A helper works until its socket closes. Each holds a copy of the sockets of those before it, so
 * they always end from the newest to the oldest. A signal that would end this process ends them
 * first.
 */
#pragma once

enum {
    MAX_HELPERS = 65
};

/* Forks a helper that runs `work`. Returns this side of its socket, or -1 with errno set. */
int helper_start(void (*work)(int socket, const void *context), const void *context);

/* Closes the newest helper's socket, and waits until that helper has ended. */
void helper_stop_newest(void);
