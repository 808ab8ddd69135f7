/* The server's start-up, signals and clean stop. */
#pragma once

#include "settings.h"

/* Serves until a signal comes, and returns the exit status. */
int serve(const settings *chosen);
