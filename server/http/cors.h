/* The origins whose pages may call the server. */
#pragma once

#include "origin.h"

enum {
    MAX_ORIGINS = 16
};

typedef struct {
    char origins[MAX_ORIGINS][LONGEST_ORIGIN + 1];
    size_t count;
} cors_policy;

/* What a response says about CORS. */
typedef struct {
    const char *origin; /* one of the policy's own strings, or NULL */
    bool varies;        /* with the request's origin */
} cors_grant;

/* Adds origins that are separated by commas. Fails on one that no browser would send, on too many,
 * and on a * that is not alone. */
bool cors_add(cors_policy *policy, span list);

/* Decides which origin a response allows. A policy of one origin, or of *, names it in every
 * response. With several, a response names the request's own origin if that is listed. */
cors_grant cors_grant_for(const cors_policy *policy, span origin);
