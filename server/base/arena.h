/* Memory that is handed out piece by piece and freed whole. A small one allocates nothing. */
#pragma once

#include <stdalign.h>

#include "budget.h"

typedef struct {
    account *account;
    struct block *blocks;
    size_t charged;
    char *next, *end;
    alignas(void *) char first[1024];
} arena;

/* Starts an empty arena whose blocks are charged to the account. */
void arena_init(arena *self, account *payer);

/* Returns memory that is aligned for a pointer or a double. On failure it returns NULL, and
 * marks the account as out of memory. */
void *arena_allocate(arena *self, size_t size);

/* Frees every piece at once. The arena can then be used again. */
void arena_free(arena *self);
