/* Worker threads that run two kinds of job, each kind in the order it came.
 *
 * There is one worker more than either kind may use. So however long the jobs of one kind take, the
 * other kind always has a worker.
 */
#pragma once

#include "list.h"

/* Makes and frees the memory that one thread keeps for all its work. */
typedef struct {
    void *(*create)(void);
    void (*destroy)(void *scratch);
} scratch_maker;

typedef enum {
    JOB_SINGLE,
    JOB_BULK,
    JOB_KINDS
} job_kind;

/* The worker calls `run` and then `done`, after which it does not touch the job. */
typedef struct job {
    void (*run)(struct job *self, void *scratch);
    void (*done)(struct job *self);
    job_kind kind;

    /* The pool's own. */
    list link;
    size_t ticket;
    bool queued;
} job;

typedef struct pool pool;

/* Starts a pool in which each kind of job may use `threads` workers, and have `queue_size` more
 * waiting. Returns NULL and sets errno on failure. */
pool *pool_start(size_t threads, size_t queue_size, scratch_maker scratch);

/* Ends the threads. The pool can still be asked its depth afterwards. NULL is ignored. */
void pool_stop(pool *self);

/* Stops the pool if need be, and frees it. NULL is ignored. */
void pool_free(pool *self);

/* Queues a job. Returns false when the queue for its kind is full. */
bool pool_submit(pool *self, job *work);

/* Takes a job out of the queue. Returns false when a worker has already started it. */
bool pool_cancel(pool *self, job *work);

/* Counts the jobs of both kinds that are waiting. */
size_t pool_queue_depth(const pool *self);
