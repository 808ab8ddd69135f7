#include "arena.h"

#include <stdlib.h>
#include <sys/param.h>

enum {
    SMALLEST_BLOCK = 4096,
    LARGEST_BLOCK = 1024 * 1024
};

struct block {
    struct block *older;
    char bytes[];
};

void arena_init(arena *self, account *payer)
{
    self->account = payer;
    self->blocks = NULL;
    self->charged = 0;
    self->next = self->first;
    self->end = self->first + sizeof self->first;
}

static bool add_block(arena *self, size_t needed)
{
    size_t size = self->charged < LARGEST_BLOCK ? self->charged + SMALLEST_BLOCK : LARGEST_BLOCK;
    size = MAX(size, needed);
    if (!account_charge(self->account, size))
        return false;
    self->charged += size;
    struct block *added = malloc(sizeof *added + size);
    if (!added)
        return account_out_of_memory(self->account);
    added->older = self->blocks;
    self->blocks = added;
    self->next = added->bytes;
    self->end = added->bytes + size;
    return true;
}

void *arena_allocate(arena *self, size_t size)
{
    size += -size % sizeof(double);
    if (size > (size_t)(self->end - self->next) && !add_block(self, size))
        return NULL;
    self->next += size;
    return self->next - size;
}

void arena_free(arena *self)
{
    for (struct block *older = NULL; self->blocks; self->blocks = older) {
        older = self->blocks->older;
        free(self->blocks);
    }
    account_refund(self->account, self->charged);
    arena_init(self, self->account);
}
