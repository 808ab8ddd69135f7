/* What Prometheus's own client libraries say of a process. All is read when it is asked for. */
#pragma once

#include <time.h>

#include "base/buffer.h"

/* Leaves out what needs /proc, where there is none. */
void process_metrics_write(buffer *out, time_t started);
