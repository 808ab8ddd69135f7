/* What this process uses, for the metrics. */
#pragma once

typedef struct {
    double cpu_seconds, resident_bytes, open_files, most_files; /* NAN where /proc is lacking */
} process_usage;

process_usage process_usage_now(void);
