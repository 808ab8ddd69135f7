#include "pool.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "thread.h"

typedef struct {
    pool *pool;
    void *scratch;
    thread thread;
} worker;

struct pool {
    scratch_maker scratch;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct {
        list queue;
        size_t waiting, running;
    } kinds[JOB_KINDS];
    atomic_size_t depth;
    size_t next_ticket;
    bool stopping;
    size_t queue_size, most_running, count;
    worker workers[];
};

static void dequeue(pool *self, job *work)
{
    list_remove(&work->link);
    work->queued = false;
    self->kinds[work->kind].waiting--;
    self->depth--;
}

/* Returns the oldest job whose kind may use another worker, or NULL. */
static job *oldest_allowed(pool *self)
{
    job *oldest = NULL;
    for (job_kind kind = 0; kind < JOB_KINDS; kind++) {
        if (self->kinds[kind].waiting == 0 || self->kinds[kind].running == self->most_running)
            continue;
        job *first = CONTAINER_OF(self->kinds[kind].queue.next, job, link);
        if (!oldest || first->ticket < oldest->ticket)
            oldest = first;
    }
    return oldest;
}

/* Waits for a job to start. Returns NULL once the pool is stopping. */
static job *start_job(pool *self)
{
    pthread_mutex_lock(&self->lock);
    job *work = oldest_allowed(self);
    for (; !work && !self->stopping; work = oldest_allowed(self))
        pthread_cond_wait(&self->changed, &self->lock);
    if (work) {
        dequeue(self, work);
        self->kinds[work->kind].running++;
    }
    pthread_mutex_unlock(&self->lock);
    return work;
}

static void end_job(pool *self, job_kind kind)
{
    pthread_mutex_lock(&self->lock);
    self->kinds[kind].running--;
    pthread_mutex_unlock(&self->lock);
}

static void *run(void *context)
{
    worker *self = context;
    for (job *work = start_job(self->pool); work; work = start_job(self->pool)) {
        work->run(work, self->scratch);
        end_job(self->pool, work->kind);
        work->done(work);
    }
    return NULL;
}

pool *pool_start(size_t threads, size_t queue_size, scratch_maker scratch)
{
    const size_t count = threads + 1;
    pool *self = calloc(1, sizeof *self + count * sizeof(worker));
    if (!self)
        return NULL;
    *self = (pool){
        .scratch = scratch, .queue_size = queue_size, .most_running = threads, .count = count};
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    for (job_kind kind = 0; kind < JOB_KINDS; kind++)
        list_init(&self->kinds[kind].queue);
    for (worker *each = self->workers; each < self->workers + count; each++) {
        *each = (worker){.pool = self, .scratch = scratch.create()};
        if (!each->scratch || !thread_start(&each->thread, "worker", run, each)) {
            int cause = errno;
            pool_free(self);
            errno = cause;
            return NULL;
        }
    }
    return self;
}

void pool_stop(pool *self)
{
    if (!self)
        return;
    pthread_mutex_lock(&self->lock);
    self->stopping = true;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
    for (size_t i = 0; i < self->count; i++)
        thread_join(&self->workers[i].thread);
}

void pool_free(pool *self)
{
    if (!self)
        return;
    pool_stop(self);
    for (size_t i = 0; i < self->count; i++)
        self->scratch.destroy(self->workers[i].scratch);
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

bool pool_submit(pool *self, job *work)
{
    pthread_mutex_lock(&self->lock);
    bool has_room = self->kinds[work->kind].waiting < self->queue_size;
    if (has_room) {
        list_append(&self->kinds[work->kind].queue, &work->link);
        work->ticket = self->next_ticket++;
        work->queued = true;
        self->kinds[work->kind].waiting++;
        self->depth++;
        pthread_cond_signal(&self->changed);
    }
    pthread_mutex_unlock(&self->lock);
    return has_room;
}

bool pool_cancel(pool *self, job *work)
{
    pthread_mutex_lock(&self->lock);
    bool was_queued = work->queued;
    if (was_queued)
        dequeue(self, work);
    pthread_mutex_unlock(&self->lock);
    return was_queued;
}

size_t pool_queue_depth(const pool *self)
{
    return self->depth;
}
