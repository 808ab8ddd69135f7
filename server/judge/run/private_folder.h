/* A temporary folder that is removed however this process ends, even by SIGKILL. */
#pragma once

#include <limits.h>
#include <stdbool.h>

/* Makes the folder in TMPDIR or /tmp, and writes its whole path. Sets errno on failure. */
bool private_folder_make(char path[PATH_MAX]);

/* Removes the newest folder. Every supervisor that was started after it must have stopped. */
void private_folder_remove(void);
