/* What a program uses, or may use. */
#pragma once

typedef struct {
    double seconds, megabytes; /* of CPU, and of resident memory */
} usage;

/* The larger of the two, figure by figure. */
usage usage_peak(usage a, usage b);

/* To a millisecond and a tenth of a megabyte, as reports print them. Rounding up keeps a figure
 * that is over a limit from being shown as equal to it. */
usage usage_rounded_up(usage used);
