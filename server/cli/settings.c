#include "settings.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/digits.h"
#include "cpus.h"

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
} option;

#define SECONDS "a number of seconds above 0, up to 86400"

static const option options[] = {
    {"--host", "HIDESEEK_HOST", "ADDRESS", "127.0.0.1", read_host, "an IPv4 or IPv6 address",
     "address to listen on"},
    {"--port", "HIDESEEK_PORT", "NUMBER", "8080", read_port, "a whole number from 0 to 65535",
     "0 picks a free one; plain PORT is read too"},
    {"--threads", "HIDESEEK_THREADS", "NUMBER", NULL, read_threads, "a whole number from 1 to 1024",
     "event loops, and as many search workers"},
    {"--max-connections", "HIDESEEK_MAX_CONNECTIONS", "NUMBER", "10000", read_connections,
     "a whole number from 1 to 1000000", "lowered to fit the open-file limit"},
    {"--request-timeout", "HIDESEEK_REQUEST_TIMEOUT", "SECONDS", "30", read_request_timeout,
     SECONDS, "for a request to arrive; ten times that for its answer"},
    {"--idle-timeout", "HIDESEEK_IDLE_TIMEOUT", "SECONDS", "75", read_idle_timeout, SECONDS,
     "of silence on a connection"},
    {"--drain-delay", "HIDESEEK_DRAIN_DELAY", "SECONDS", "0", read_drain_delay,
     "a number of seconds from 0 to 86400", "to keep serving after SIGTERM, with /readyz at 503"},
    {"--cors-origin", "HIDESEEK_CORS_ORIGIN", "ORIGIN", "*", read_origin,
     "* alone, or up to 16 origins such as https://example.com:8443, in ASCII and with no path",
     "allowed by CORS; repeat it, or use commas"},
    {"--access-log", "HIDESEEK_ACCESS_LOG", NULL, "off", read_access_log,
     "on, off, true, false, yes, no, 1 or 0", "one JSON line a request on standard output"},
};

enum {
    OPTION_COUNT = sizeof options / sizeof *options
};

static const char *const action_flags[] = {
    [ACTION_HEALTHCHECK] = "--healthcheck",
    [ACTION_HELP] = "--help",
    [ACTION_VERSION] = "--version",
};

static bool read_action(const char *argument, settings *chosen)
{
    argument = strcmp(argument, "-h") == 0 ? "--help" : argument;
    for (action id = ACTION_HEALTHCHECK; id <= ACTION_VERSION; id++) {
        if (strcmp(argument, action_flags[id]) == 0) {
            chosen->action = id;
            return true;
        }
    }
    return false;
}

static bool apply_text(const option *setting, const char *source, const char *text,
                       settings *chosen)
{
    if (setting->read(text, chosen))
        return true;
    fprintf(stderr, "hideseek: %s must be %s, not \"%s\"\n", source, setting->valid,
            excerpt_of(span_of(text)).text);
    return false;
}

/* Takes "--flag value", "--flag=value" or a bare switch from a list that ends in NULL. Of a flag
 * that is repeated the last counts, but origins add up. */
static bool take_flag(char ***arguments, const char *given[OPTION_COUNT], settings *chosen)
{
    const char *argument = **arguments;
    size_t length = strcspn(argument, "=");
    size_t i = 0;
    while (i < OPTION_COUNT && !span_is((span){argument, length}, options[i].flag))
        i++;
    if (i == OPTION_COUNT) {
        fprintf(stderr, "hideseek: unknown argument \"%s\"; see --help\n",
                excerpt_of(span_of(argument)).text);
        return false;
    }
    const option *setting = &options[i];
    if (given[i] && setting->read == read_origin &&
        !apply_text(setting, setting->flag, given[i], chosen))
        return false;
    if (argument[length] == '=')
        given[i] = argument + length + 1;
    else
        given[i] = setting->placeholder ? *++*arguments : "on";
    if (!given[i])
        fprintf(stderr, "hideseek: %s needs a value: %s\n", setting->flag, setting->valid);
    return given[i] != NULL;
}

/* Kubernetes sets HIDESEEK_PORT=tcp://... in every pod beside a Service named hideseek. */
static const char *variable_text(const char *name)
{
    const char *text = getenv(name);
    bool injected = strcmp(name, "HIDESEEK_PORT") == 0 && span_starts(span_of(text), "tcp://");
    return text && text[0] != '\0' && !injected ? text : NULL;
}

static bool apply(const option *setting, const char *text, settings *chosen)
{
    const char *source = setting->flag;
    if (!text) {
        source = setting->variable;
        if (setting->read == read_port && !variable_text(source))
            source = "PORT";
        text = variable_text(source);
    }
    text = text ? text : setting->fallback;
    return !text || apply_text(setting, source, text, chosen);
}

bool settings_read(int argc, char **argv, settings *chosen)
{
    const char *given[OPTION_COUNT] = {0};
    size_t cpus = cpus_allowed();
    *chosen = (settings){.http.threads = cpus < MAX_THREADS ? cpus : MAX_THREADS};
    for (char **argument = argv + 1; argument < argv + argc; argument++)
        if (!read_action(*argument, chosen) && !take_flag(&argument, given, chosen))
            return false;
    if (chosen->action == ACTION_HELP || chosen->action == ACTION_VERSION)
        return true;
    for (size_t i = 0; i < OPTION_COUNT; i++)
        if (!apply(&options[i], given[i], chosen))
            return false;
    address_set_port(&chosen->http.address, chosen->port);
    return true;
}

void settings_print_help(FILE *out)
{
    fputs("Usage: hideseek [FLAG]...\n"
          "Serves the fastest ways from n to k by -1, +1 and *2 over HTTP.\n\n",
          out);
    for (const option *setting = options; setting < options + OPTION_COUNT; setting++) {
        int width = fprintf(out, "  %s %s", setting->flag,
                            setting->placeholder ? setting->placeholder : "");
        fprintf(out, "%*s%s (%s)\n", 29 - width, "", setting->help,
                setting->fallback ? setting->fallback : "one a CPU");
    }
    fputs("  --healthcheck              ask the local /healthz, and exit 0 or 1\n"
          "  --help, --version\n\n"
          "Each setting is also an environment variable: --cors-origin is HIDESEEK_CORS_ORIGIN.\n"
          "A flag wins. Try: curl localhost:8080/solve -d '{\"n\":5,\"k\":17}'\n",
          out);
}
