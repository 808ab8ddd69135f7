#include "usage.h"

#include <sys/param.h>

usage usage_peak(usage a, usage b)
{
    return (usage){MAX(a.seconds, b.seconds), MAX(a.megabytes, b.megabytes)};
}

usage usage_times(usage base, double factor)
{
    return (usage){base.seconds * factor, base.megabytes * factor};
}

static double round_up(double value, double parts)
{
    double below = (double)(long)(value * parts);
    return (below / parts < value ? below + 1 : below) / parts;
}

usage usage_rounded_up(usage used)
{
    return (usage){round_up(used.seconds, 1000), round_up(used.megabytes, 10)};
}
