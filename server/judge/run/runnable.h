#pragma once

#include <stdbool.h>

/* Whether the system would run this word as a command, by its path or from PATH. On a Windows mount
 * every file is executable, so it must also be machine code, or name an interpreter that exists. */
bool is_runnable(const char *word);
