/* A regular file that is gone once it is closed. */
#pragma once

#include "base/span.h"

/* Returns its descriptor, or -1 with errno set. */
int nameless_file_holding(span bytes);

/* Whether it is sure that nothing has read or mapped it, through any descriptor. */
bool nameless_file_is_unread(int file);
