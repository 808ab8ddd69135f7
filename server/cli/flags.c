#include "flags.h"

#include "base/span.h"

const struct option *flag_named(const char *word, const struct option *known)
{
    if (!span_starts(span_of(word), "--"))
        return NULL;
    span name = {word + 2, strcspn(word + 2, "=")};
    bool has_value = name.at[name.length] == '=';
    for (; known->name; known++)
        if (span_is(name, known->name) && (known->has_arg != no_argument || !has_value))
            return known;
    return NULL;
}

int flag_next(int argc, char **argv, const struct option *known)
{
    char *word = optind < argc ? argv[optind] : NULL;
    if (!word || word[0] != '-' || word[1] == '\0')
        return FLAG_END;
    const struct option *named = flag_named(word, known);
    if (named)
        memcpy(word + 2, named->name, strlen(named->name)); /* in lower case */
    else if (strcmp(word, "--") != 0 && strcmp(word, "-h") != 0)
        return FLAG_UNKNOWN;
    return getopt_long(argc, argv, "+:h", known, NULL);
}
