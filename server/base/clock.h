/* Times and durations are microseconds on a clock that never steps. */
#pragma once

#include <stdint.h>
#include <time.h>

#define MILLISECOND INT64_C(1000)
#define SECOND INT64_C(1000000)

/* Returns the time now. */
static inline int64_t clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

/* Converts a time or a duration for a system call. */
static inline struct timespec timespec_of(int64_t time)
{
    return (struct timespec){time / SECOND, time % SECOND * 1000};
}

/* Pauses this thread. */
static inline void clock_sleep(int64_t duration)
{
    struct timespec pause = timespec_of(duration);
    nanosleep(&pause, NULL);
}
