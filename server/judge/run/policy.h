/* All that a confined compiler or program may touch. policy.c has the tables. */
#pragma once

#include <stdint.h>

typedef enum {
    MAY_READ,       /* and run */
    MAY_READ_FILES, /* the same, but a folder that matches stays closed */
    MAY_WRITE,
    MAY_NOT, /* even inside a folder that it may read */
} place_access;

#define OWN_LIBRARY "libhideseek.*"

typedef struct {
    place_access access;
    const char *folders; /* with colons between them, or $NAME for those that a variable lists */
    const char *names;   /* patterns for glob, with spaces between them */
} place_rule;

typedef enum {
    ALWAYS,
    IF_BITS,     /* the argument has `value` under `mask` */
    UNLESS_BITS, /* it has not */
    UNLESS_SELF, /* it is not 0, the program's first process, or that one's group */
} call_condition;

/* A system call that fails with `error`. */
typedef struct {
    uint32_t call, error;
    struct {
        call_condition kind;
        uint32_t argument, mask, value;
    } when;
    int until; /* the version of Landlock that makes the rule needless, or 0 */
} call_rule;

enum {
    MOST_CALL_RULES = 96,
    NEWEST_KNOWN_CALL = 450 /* later ones fail, since they may do what an older one is denied */
};

extern const place_rule place_rules[]; /* up to one with no folders */
extern const call_rule call_rules[];   /* up to one with no error */
