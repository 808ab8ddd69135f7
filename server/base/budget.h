/* The memory that all requests in flight may hold together, and each request's share of it. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

enum {
    BUDGET_BYTES = 128 * 1000 * 1000,
    EXEMPT_BYTES = 16 * 1024, /* free for each request, so small ones work with a spent budget */
};

typedef atomic_size_t budget; /* the bytes in use */

static inline size_t budget_left(const budget *shared)
{
    return BUDGET_BYTES - *shared;
}

typedef struct {
    budget *budget;
    size_t held;
    bool out_of_memory; /* other requests held the budget, or the system refused */
} account;

/* Takes bytes from the budget for a request, or fails if they are not there. A NULL account is
 * never charged. */
bool account_charge(account *payer, size_t bytes);

/* Gives back bytes that were charged to the account. */
void account_refund(account *payer, size_t bytes);

/* Records a failed allocation, and returns false. */
bool account_out_of_memory(account *payer);
