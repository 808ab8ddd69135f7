/* Holds a compiler or a program to the policy, with Landlock and a seccomp filter. */
#pragma once

#include "judge_error.h"
#include "places.h"

#define NO_SANDBOX_ADVICE "add --no-sandbox to run programs with all of your rights"

typedef struct {
    int version; /* of Landlock */
    place_list places;
} sandbox;

/* Finds out what the kernel can do, and finds the system's places. Fails if the kernel cannot
 * confine. Free the places either way. */
bool sandbox_open(sandbox *self, judge_error *error);

/* Fails if confined programs could read a path that must be kept from them. */
bool sandbox_check_hidden(const sandbox *self, const char *path, judge_error *error);

/* The folders that are one program's own. */
typedef struct {
    const char *built, *writable;
    const char *cache; /* may be NULL */
} own_folders;

/* Returns a descriptor with the rules for a program's runs, or -1 with errno set. */
int sandbox_make_rules(const sandbox *self, own_folders folders);

/* Confines this process and all that it starts. Sets errno on failure. */
bool sandbox_enter(const sandbox *self, int rules);

/* Reports that the kernel refused, and returns false. */
bool sandbox_fail(judge_error *error, const char *cause);
