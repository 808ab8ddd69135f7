/* getopt_long, for the server's flags and the commands' options alike. A flag may be in any letter
 * case. It may not be shortened, since a new flag could make that ambiguous. */
#pragma once

#include <getopt.h>

/* A table's `val` is FLAG_HELP, or FLAG_FIRST plus a number of the caller's. */
enum {
    FLAG_END = -1,          /* optind is at the first operand */
    FLAG_UNKNOWN = '?',     /* optind is at that word */
    FLAG_LACKS_VALUE = ':', /* optopt has its `val` */
    FLAG_HELP = 'h',
    FLAG_FIRST = 256
};

/* The entry that a word such as "--port" or "--port=80" names, or NULL. */
const struct option *flag_named(const char *word, const struct option *known);

/* Returns the next flag's `val`, with its value in optarg. It stops at the first operand. */
int flag_next(int argc, char **argv, const struct option *known);
