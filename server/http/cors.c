#include "cors.h"

static const char *find(const cors_policy *policy, span origin)
{
    for (size_t i = 0; i < policy->count; i++)
        if (strlen(policy->origins[i]) == origin.length && span_starts(origin, policy->origins[i]))
            return policy->origins[i];
    return NULL;
}

bool cors_add(cors_policy *policy, span list)
{
    do {
        span given = span_trim(span_take_until(&list, ','));
        char origin[LONGEST_ORIGIN + 1] = "*";
        if (!span_is(given, "*") && !origin_normalise(given, origin))
            return false;
        if (find(policy, span_of(origin)))
            continue;
        if (policy->count == MAX_ORIGINS)
            return false;
        memcpy(policy->origins[policy->count++], origin, sizeof origin);
    } while (span_trim(list).length > 0);
    return policy->count == 1 || !find(policy, span_of("*"));
}

cors_grant cors_grant_for(const cors_policy *policy, span origin)
{
    if (policy->count == 1)
        return (cors_grant){policy->origins[0], false};
    return (cors_grant){find(policy, origin), true};
}
