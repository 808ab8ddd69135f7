/* The one table of options, for the server and the commands, and the loop that reads them.
 *
 * getopt_long is not used, because a name may be in any letter case and may not be shortened.
 */
#pragma once

#include <stdbool.h>

typedef enum {
    /* The server's settings, each of which is also an environment variable. */
    OPTION_HOST,
    OPTION_PORT,
    OPTION_THREADS,
    OPTION_MAX_CONNECTIONS,
    OPTION_REQUEST_TIMEOUT,
    OPTION_IDLE_TIMEOUT,
    OPTION_DRAIN_DELAY,
    OPTION_CORS_ORIGIN,
    OPTION_ACCESS_LOG,
    OPTION_LOG_SLOWER_THAN,
    SETTING_COUNT,

    OPTION_HEALTHCHECK = SETTING_COUNT,
    OPTION_VERSION,
    OPTION_HELP,

    /* The commands' options. */
    OPTION_TIME_LIMIT,
    OPTION_MEMORY_LIMIT,
    OPTION_JSON,
    OPTION_CSV,
    OPTION_LANGUAGE,
    OPTION_SANITIZE,
    OPTION_NO_SANDBOX,
    OPTION_ALL,
    OPTION_SEED,
    OPTION_MOVES,
    OPTION_MIN,
    OPTION_MAX,
    OPTION_COUNT
} option_id;

/* Sets of options, as bits. */
#define OPTION(id) (1U << OPTION_##id)
#define SETTING_OPTIONS ((1U << SETTING_COUNT) - 1)
#define RULE_OPTIONS (OPTION(MOVES) | OPTION(MIN) | OPTION(MAX))

typedef struct {
    const char *name;
    const char *placeholder; /* for its value; NULL for a switch */
    const char *help;

    /* Only for a setting. */
    const char *variable;
    const char *fallback; /* its default, or NULL when it has none or that is worked out */
    const char *valid;    /* completes "must be ..." */
} option_info;

extern const option_info option_table[OPTION_COUNT];

typedef struct {
    const char *of[OPTION_COUNT]; /* the last value of each: "on" for a switch, NULL if not given */
    char **rest;                  /* the words after the options, up to a NULL */
    bool ended_by_dashes;         /* so no later word is an option */
    option_id lacks_value;        /* OPTION_COUNT, unless the last word needed one */
} given_options;

/* Returns the option of the set that a word such as "--port" or "--port=80" names, or
 * OPTION_COUNT. */
option_id option_named(const char *word, unsigned set);

/* Takes one option of the set and its value off the front of `*words`. Returns OPTION_COUNT if the
 * next word is not one. `*value` is NULL if the words end before it. */
option_id option_take(char ***words, unsigned set, const char **value);

/* Reads options of the set up to the first other word. */
given_options options_read(char **words, unsigned set);

/* Prints a line of help for each option of the set. */
void options_print_help(unsigned set);
