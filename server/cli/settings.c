#include "settings.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/digits.h"
#include "cpus.h"
#include "flags.h"

enum {
    MOST_CONNECTIONS = 1000000,
    MOST_SECONDS = 86400
};

static bool read_count(const char *text, int64_t min, int64_t max, size_t *count)
{
    int64_t number = 0;
    bool ok = digits_read(span_of(text), &number) && number >= min && number <= max;
    *count = (size_t)number;
    return ok;
}

static bool read_seconds(const char *text, int64_t *duration)
{
    double seconds = 0;
    if (!digits_read_decimal(text, &seconds) || seconds > MOST_SECONDS)
        return false;
    *duration = (int64_t)(seconds * SECOND);
    return true;
}

static bool read_host(const char *text, settings *chosen)
{
    return address_parse(strcmp(text, "localhost") == 0 ? "127.0.0.1" : text,
                         &chosen->http.address);
}

static bool read_port(const char *text, settings *chosen)
{
    size_t port = 0;
    bool ok = read_count(text, 0, UINT16_MAX, &port);
    chosen->port = (uint16_t)port;
    return ok;
}

static bool read_threads(const char *text, settings *chosen)
{
    return read_count(text, 1, MAX_THREADS, &chosen->http.threads);
}

static bool read_connections(const char *text, settings *chosen)
{
    return read_count(text, 1, MOST_CONNECTIONS, &chosen->http.max_connections);
}

static bool read_request_timeout(const char *text, settings *chosen)
{
    return read_seconds(text, &chosen->http.request_timeout) && chosen->http.request_timeout > 0;
}

static bool read_idle_timeout(const char *text, settings *chosen)
{
    return read_seconds(text, &chosen->http.idle_timeout) && chosen->http.idle_timeout > 0;
}

static bool read_drain_delay(const char *text, settings *chosen)
{
    return read_seconds(text, &chosen->drain_delay);
}

static bool read_origin(const char *text, settings *chosen)
{
    return cors_add(&chosen->http.cors, span_of(text));
}

static bool read_access_log(const char *text, settings *chosen)
{
    static const char *const words[] = {"0", "1", "false", "true", "off", "on", "no", "yes"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        chosen->http.access_log = i % 2 == 1;
        if (span_is(span_of(text), words[i]))
            return true;
    }
    return false;
}

typedef struct {
    const char *flag, *variable;
    const char *placeholder; /* NULL for a switch */
    const char *fallback;    /* NULL when it is worked out */
    bool (*read)(const char *text, settings *chosen);
    const char *valid, *help;
} setting;

#define SECONDS "a number of seconds above 0, up to 86400"

static const setting table[] = {
    {"host", "HIDESEEK_HOST", "ADDRESS", "127.0.0.1", read_host, "an IPv4 or IPv6 address",
     "address to listen on"},
    {"port", "HIDESEEK_PORT", "NUMBER", "8080", read_port, "a whole number from 0 to 65535",
     "0 picks a free one; plain PORT is read too"},
    {"threads", "HIDESEEK_THREADS", "NUMBER", NULL, read_threads, "a whole number from 1 to 1024",
     "event loops, and as many search workers"},
    {"max-connections", "HIDESEEK_MAX_CONNECTIONS", "NUMBER", "10000", read_connections,
     "a whole number from 1 to 1000000", "lowered to fit the open-file limit"},
    {"request-timeout", "HIDESEEK_REQUEST_TIMEOUT", "SECONDS", "30", read_request_timeout, SECONDS,
     "for a request to arrive; ten times that for its answer"},
    {"idle-timeout", "HIDESEEK_IDLE_TIMEOUT", "SECONDS", "75", read_idle_timeout, SECONDS,
     "of silence on a connection"},
    {"drain-delay", "HIDESEEK_DRAIN_DELAY", "SECONDS", "0", read_drain_delay,
     "a number of seconds from 0 to 86400", "to keep serving after SIGTERM, with /readyz at 503"},
    {"cors-origin", "HIDESEEK_CORS_ORIGIN", "ORIGIN", "*", read_origin,
     "* alone, or up to 16 origins such as https://example.com:8443, in ASCII and with no path",
     "allowed by CORS; repeat it, or use commas"},
    {"access-log", "HIDESEEK_ACCESS_LOG", NULL, "off", read_access_log,
     "on, off, true, false, yes, no, 1 or 0", "one JSON line a request on standard output"},
};

enum {
    SETTING_COUNT = sizeof table / sizeof *table,
    FLAG_HEALTHCHECK = FLAG_FIRST + SETTING_COUNT,
    FLAG_VERSION
};

/* `dashes` and `name` spell the flag or the variable that gave the text. */
static bool apply(const setting *row, const char *dashes, const char *name, const char *text,
                  settings *chosen)
{
    if (row->read(text, chosen))
        return true;
    fprintf(stderr, "hideseek: %s%s must be %s, not \"%s\"\n", dashes, name, row->valid,
            excerpt_of(span_of(text)).text);
    return false;
}

/* Of a flag that is repeated the last counts, but origins add up. */
static bool take_setting(size_t index, const char *given[SETTING_COUNT], settings *chosen)
{
    const setting *row = &table[index];
    const char *earlier = given[index];
    given[index] = optarg ? optarg : "on";
    if (earlier && row->read == read_origin)
        return apply(row, "--", row->flag, earlier, chosen);
    return true;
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
        else if (!take_setting((size_t)(flag - FLAG_FIRST), given, chosen))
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

static bool apply_variable(const setting *row, settings *chosen)
{
    const char *name = row->variable;
    if (row->read == read_port && !variable_text(name))
        name = "PORT";
    const char *text = variable_text(name) ? variable_text(name) : row->fallback;
    return text ? apply(row, "", name, text, chosen) : true;
}

bool settings_read(int argc, char **argv, settings *chosen)
{
    const char *given[SETTING_COUNT] = {0};
    size_t cpus = cpus_allowed();
    *chosen = (settings){.http.threads = cpus < MAX_THREADS ? cpus : MAX_THREADS};
    if (!read_flags(argc, argv, given, chosen))
        return false;
    if (chosen->action == ACTION_HELP || chosen->action == ACTION_VERSION)
        return true;
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const setting *row = &table[i];
        bool ok =
            given[i] ? apply(row, "--", row->flag, given[i], chosen) : apply_variable(row, chosen);
        if (!ok)
            return false;
    }
    address_set_port(&chosen->http.address, chosen->port);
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
