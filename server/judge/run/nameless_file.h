/* A regular file that is gone once it is closed. */
#pragma once

#include "base/span.h"

/* Makes such a file with these bytes. Returns its descriptor, or -1 with errno set. */
int nameless_file_holding(span bytes);

/* Says whether it is certain that something has read or mapped the file. */
bool nameless_file_is_read(int file);

/* Says whether it is certain that nothing has read or mapped the file, through any descriptor. */
bool nameless_file_is_unread(int file);
