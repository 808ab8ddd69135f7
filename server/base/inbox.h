/* A queue that any thread can post to, with a descriptor that its one reader polls. */
#pragma once

#include <pthread.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "list.h"

typedef struct {
    int doorbell;
    pthread_mutex_t lock;
    list posted;
} inbox;

/* Opens an inbox, or sets errno. Call inbox_close in either case. */
static inline bool inbox_open(inbox *self)
{
    pthread_mutex_init(&self->lock, NULL);
    list_init(&self->posted);
    self->doorbell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    return self->doorbell >= 0;
}

/* Releases the inbox's descriptor and lock. */
static inline void inbox_close(inbox *self)
{
    close(self->doorbell);
    pthread_mutex_destroy(&self->lock);
}

/* Wakes the reader without posting anything. */
static inline void inbox_ring(inbox *self)
{
    eventfd_write(self->doorbell, 1);
}

/* Adds an item, and wakes the reader. */
static inline void inbox_post(inbox *self, list *link)
{
    pthread_mutex_lock(&self->lock);
    list_append(&self->posted, link);
    pthread_mutex_unlock(&self->lock);
    inbox_ring(self);
}

/* Removes the oldest item. When there is none, it resets the doorbell and returns NULL. */
static inline list *inbox_take(inbox *self)
{
    pthread_mutex_lock(&self->lock);
    list *link = list_is_empty(&self->posted) ? NULL : list_remove(self->posted.next);
    if (!link)
        eventfd_read(self->doorbell, &(eventfd_t){0});
    pthread_mutex_unlock(&self->lock);
    return link;
}
