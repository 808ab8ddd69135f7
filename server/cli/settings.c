#include "settings.h"

#include "base/clock.h"
#include "base/digits.h"
#include "cpus.h"
#include "flags.h"

enum {
    MOST_CONNECTIONS = 1000000,
    MOST_SECONDS = 86400
};

typedef struct {
    const char *flag, *variable;
    const char *placeholder; /* NULL for a switch */
    const char *fallback;    /* NULL when it is worked out */
    const char *valid, *help;
} setting;

typedef enum {
    HOST,
    PORT,
    THREADS,
    CONNECTIONS,
    REQUEST_TIMEOUT,
    IDLE_TIMEOUT,
    DRAIN_DELAY,
    CORS_ORIGIN,
    ACCESS_LOG,
    SETTING_COUNT
} setting_id;

#define SECONDS "a number of seconds above 0, up to 86400"

static const setting table[SETTING_COUNT] = {
    {"host", "HIDESEEK_HOST", "ADDRESS", "127.0.0.1", "an IPv4 or IPv6 address",
     "address to listen on"},
    {"port", "HIDESEEK_PORT", "NUMBER", "8080", "a whole number from 0 to 65535",
     "0 picks a free one; plain PORT is read too"},
    {"threads", "HIDESEEK_THREADS", "NUMBER", NULL, "a whole number from 1 to 1024",
     "event loops, and as many search workers"},
    {"max-connections", "HIDESEEK_MAX_CONNECTIONS", "NUMBER", "10000",
     "a whole number from 1 to 1000000", "lowered to fit the open-file limit"},
    {"request-timeout", "HIDESEEK_REQUEST_TIMEOUT", "SECONDS", "30", SECONDS,
     "for a request to arrive; ten times that for its answer"},
    {"idle-timeout", "HIDESEEK_IDLE_TIMEOUT", "SECONDS", "75", SECONDS,
     "of silence on a connection"},
    {"drain-delay", "HIDESEEK_DRAIN_DELAY", "SECONDS", "0", "a number of seconds from 0 to 86400",
     "to keep serving after SIGTERM, with /readyz at 503"},
    {"cors-origin", "HIDESEEK_CORS_ORIGIN", "ORIGIN", "*",
     "* alone, or up to 16 origins such as https://example.com:8443, in ASCII and with no path",
     "allowed by CORS; repeat it, or use commas"},
    {"access-log", "HIDESEEK_ACCESS_LOG", NULL, "off", "on, off, true, false, yes, no, 1 or 0",
     "one JSON line a request on standard output"},
};

static bool read_count(const char *text, int64_t min, int64_t max, size_t *count)
{
    int64_t number = 0;
    bool ok = digits_read(span_of(text), &number) && number >= min && number <= max;
    *count = (size_t)number;
    return ok;
}

static bool read_seconds(const char *text, int64_t least, int64_t *duration)
{
    double seconds = 0;
    if (!digits_read_decimal(text, &seconds) || seconds > MOST_SECONDS)
        return false;
    *duration = (int64_t)(seconds * SECOND);
    return *duration >= least;
}

static bool read_switch(span text, bool *is_on)
{
    *is_on =
        span_is(text, "1") || span_is(text, "true") || span_is(text, "on") || span_is(text, "yes");
    return *is_on || span_is(text, "0") || span_is(text, "false") || span_is(text, "off") ||
           span_is(text, "no");
}

static bool read_setting(setting_id id, const char *text, settings *chosen)
{
    http_config *http = &chosen->http;
    switch (id) {
    case HOST:
        return address_parse(strcmp(text, "localhost") == 0 ? "127.0.0.1" : text, &http->address);
    case PORT:
        return read_count(text, 0, UINT16_MAX, &chosen->port);
    case THREADS:
        return read_count(text, 1, MAX_THREADS, &http->threads);
    case CONNECTIONS:
        return read_count(text, 1, MOST_CONNECTIONS, &http->max_connections);
    case REQUEST_TIMEOUT:
        return read_seconds(text, 1, &http->request_timeout);
    case IDLE_TIMEOUT:
        return read_seconds(text, 1, &http->idle_timeout);
    case DRAIN_DELAY:
        return read_seconds(text, 0, &chosen->drain_delay);
    case CORS_ORIGIN:
        return cors_add(&http->cors, span_of(text));
    default:
        return read_switch(span_of(text), &http->access_log);
    }
}

enum {
    FLAG_HEALTHCHECK = FLAG_FIRST + SETTING_COUNT,
    FLAG_VERSION
};

/* `variable` is the one that gave the text, or NULL for the flag. */
static bool apply(setting_id id, const char *variable, const char *text, settings *chosen)
{
    if (read_setting(id, text, chosen))
        return true;
    fprintf(stderr, "hideseek: %s%s must be %s, not \"%s\"\n", variable ? "" : "--",
            variable ? variable : table[id].flag, table[id].valid, excerpt_of(span_of(text)).text);
    return false;
}

/* Of a flag that is repeated the last counts, but origins add up. */
static bool take_setting(setting_id id, const char *given[SETTING_COUNT], settings *chosen)
{
    const char *earlier = given[id];
    given[id] = optarg ? optarg : "on";
    return earlier && id == CORS_ORIGIN ? apply(id, NULL, earlier, chosen) : true;
}

static bool read_flags(int argc, char **argv, const char *given[SETTING_COUNT], settings *chosen)
{
    struct option known[SETTING_COUNT + 4] = {
        [SETTING_COUNT] = {"help", no_argument, NULL, FLAG_HELP},
        {"healthcheck", no_argument, NULL, FLAG_HEALTHCHECK},
        {"version", no_argument, NULL, FLAG_VERSION},
    };
    for (int i = 0; i < SETTING_COUNT; i++) {
        int has_value = table[i].placeholder ? required_argument : optional_argument;
        known[i] = (struct option){table[i].flag, has_value, NULL, FLAG_FIRST + i};
    }
    for (int flag = 0; (flag = flag_next(argc, argv, known)) != FLAG_END && flag != FLAG_UNKNOWN;) {
        if (flag == FLAG_LACKS_VALUE) {
            const setting *row = &table[optopt - FLAG_FIRST];
            fprintf(stderr, "hideseek: --%s needs a value: %s\n", row->flag, row->valid);
            return false;
        }
        if (flag == FLAG_HELP)
            chosen->action = ACTION_HELP;
        else if (flag == FLAG_HEALTHCHECK)
            chosen->action = ACTION_HEALTHCHECK;
        else if (flag == FLAG_VERSION)
            chosen->action = ACTION_VERSION;
        else if (!take_setting((setting_id)(flag - FLAG_FIRST), given, chosen))
            return false;
    }
    if (optind < argc)
        fprintf(stderr, "hideseek: unknown argument \"%s\"; see --help\n",
                excerpt_of(span_of(argv[optind])).text);
    return optind == argc;
}

/* Kubernetes sets HIDESEEK_PORT=tcp://... in every pod beside a Service named hideseek. */
static const char *variable_text(const char *name)
{
    const char *text = getenv(name);
    bool injected = strcmp(name, "HIDESEEK_PORT") == 0 && span_starts(span_of(text), "tcp://");
    return text && text[0] != '\0' && !injected ? text : NULL;
}

static bool apply_variable(setting_id id, settings *chosen)
{
    const char *name = table[id].variable;
    if (id == PORT && !variable_text(name))
        name = "PORT";
    const char *text = variable_text(name) ? variable_text(name) : table[id].fallback;
    return text ? apply(id, name, text, chosen) : true;
}

bool settings_read(int argc, char **argv, settings *chosen)
{
    const char *given[SETTING_COUNT] = {0};
    size_t cpus = cpus_allowed();
    *chosen = (settings){.http.threads = MIN(cpus, MAX_THREADS)};
    if (!read_flags(argc, argv, given, chosen))
        return false;
    if (chosen->action == ACTION_HELP || chosen->action == ACTION_VERSION)
        return true;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        bool ok = given[id] ? apply(id, NULL, given[id], chosen) : apply_variable(id, chosen);
        if (!ok)
            return false;
    }
    address_set_port(&chosen->http.address, (uint16_t)chosen->port);
    return true;
}

void settings_print_help(FILE *out)
{
    fputs("Usage: hideseek [FLAG]...\n"
          "Serves the fastest ways from n to k by -1, +1 and *2 over HTTP.\n\n",
          out);
    for (const setting *row = table; row < table + SETTING_COUNT; row++) {
        int width = fprintf(out, "  --%s %s", row->flag, row->placeholder ? row->placeholder : "");
        fprintf(out, "%*s%s (%s)\n", 29 - width, "", row->help,
                row->fallback ? row->fallback : "one a CPU");
    }
    fputs("  --healthcheck              ask the local /healthz, and exit 0 or 1\n"
          "  --help, --version\n\n"
          "Each setting is also an environment variable: --cors-origin is HIDESEEK_CORS_ORIGIN.\n"
          "A flag wins. Try: curl localhost:8080/solve -d '{\"n\":5,\"k\":17}'\n",
          out);
}
