/* A thread that knows whether it was started, so that one clean-up path serves a failed start. */
#pragma once

#include <errno.h>
#include <pthread.h>
#include <stdbool.h>

typedef struct {
    pthread_t id;
    bool running;
} thread;

/* Starts a thread, or sets errno. The name shows in top and in debuggers. */
static inline bool thread_start(thread *self, const char *name, void *(*run)(void *), void *context)
{
    int error = pthread_create(&self->id, NULL, run, context);
    self->running = error == 0;
    if (self->running)
        pthread_setname_np(self->id, name);
    errno = error;
    return self->running;
}

/* Waits for the thread to end, if it was started. */
static inline void thread_join(thread *self)
{
    if (self->running)
        pthread_join(self->id, NULL);
    self->running = false;
}
