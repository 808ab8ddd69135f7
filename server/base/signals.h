#pragma once

#include <signal.h>
#include <stddef.h>

enum {
    EXIT_BY_SIGNAL = 128 /* plus its number, as a shell reports it */
};

/* Returns the signals by which a user ends a command, less any that is ignored, as under nohup. */
static inline sigset_t signals_that_stop(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction now;
        sigaction(numbers[i], NULL, &now);
        if (now.sa_handler != SIG_IGN)
            sigaddset(&signals, numbers[i]);
    }
    return signals;
}
