/* Why a program got no verdict. None of these is ever held against its author. */
#pragma once

#include <stdbool.h>

typedef enum {
    TROUBLE_WITH_MACHINE, /* it lacks memory, room, /proc or a compiler */
    TROUBLE_WITH_FILE,    /* it is not something that we can judge */
    TROUBLE_STARTING,     /* the command could not be run; the detail is the system's reason */
} trouble_kind;

typedef struct {
    trouble_kind kind;
    char detail[1024];
} trouble_info;

/* Describes the trouble and returns false, so that a caller can `return trouble_set(...)`. */
__attribute__((format(printf, 3, 4))) bool trouble_set(trouble_info *trouble, trouble_kind kind,
                                                       const char *format, ...);

/* Reports a failed allocation, and returns false. */
bool trouble_for_memory(trouble_info *trouble);
