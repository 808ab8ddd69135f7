#include "origin.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <stdio.h>

#include "base/digits.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyz"
#define DIGITS "0123456789"

static bool is_made_of(const char *text, const char *allowed)
{
    return text[0] != '\0' && text[strspn(text, allowed)] == '\0';
}

/* A page from a file has the origin "null". */
static bool is_scheme(const char *text)
{
    return islower((unsigned char)text[0]) && is_made_of(text, LETTERS DIGITS "+-.") &&
           strcmp(text, "file") != 0;
}

/* A browser takes a name that ends in a number for an IPv4 address, and spells that out. */
static bool is_name_or_ipv4(const char *host)
{
    const char *dot = strrchr(host, '.');
    if (is_made_of(dot ? dot + 1 : host, DIGITS))
        return inet_pton(AF_INET, host, &(struct in_addr){0}) == 1;
    return is_made_of(host, LETTERS DIGITS "-._");
}

static bool write_host(char *host, char out[LONGEST_ORIGIN + 1])
{
    size_t length = strlen(host);
    if (host[0] != '[' || host[length - 1] != ']') {
        memcpy(out, host, length + 1);
        return is_name_or_ipv4(host);
    }
    host[length - 1] = '\0';
    struct in6_addr number;
    char short_form[INET6_ADDRSTRLEN];
    if (inet_pton(AF_INET6, host + 1, &number) != 1)
        return false;
    inet_ntop(AF_INET6, &number, short_form, sizeof short_form);
    /* The C library ends some addresses as IPv4 does, and a browser never. */
    const char *spelled = strchr(short_form, '.') ? host + 1 : short_form;
    snprintf(out, LONGEST_ORIGIN + 1, "[%s]", spelled);
    return !strchr(spelled, '.');
}

/* Cuts the port off the host, and writes it with its colon unless it is the scheme's own. */
static bool write_port(const char *scheme, char *host, char out[sizeof ":65535"])
{
    char *colon = strrchr(host, ':');
    if (!colon || strchr(colon, ']'))
        return true;
    *colon = '\0';
    int64_t port = 0;
    if (!digits_read(span_of(colon + 1), &port) || port < 1 || port > UINT16_MAX)
        return false;
    bool is_default = (port == 80 && strcmp(scheme, "http") == 0) ||
                      (port == 443 && strcmp(scheme, "https") == 0);
    if (!is_default)
        snprintf(out, sizeof ":65535", ":%u", (unsigned)(uint16_t)port);
    return true;
}

bool origin_normalise(span given, char out[LONGEST_ORIGIN + 1])
{
    if (given.length > LONGEST_ORIGIN)
        return false;
    char scheme[LONGEST_ORIGIN + 1] = "";
    for (size_t i = 0; i < given.length; i++)
        scheme[i] = (char)tolower((unsigned char)given.at[i]);
    char *separator = strstr(scheme, "://");
    if (!separator)
        return false;
    *separator = '\0';
    char *rest = separator + strlen("://");
    char host[LONGEST_ORIGIN + 1];
    char port[sizeof ":65535"] = "";
    if (!is_scheme(scheme) || !write_port(scheme, rest, port) || !write_host(rest, host))
        return false;
    return snprintf(out, LONGEST_ORIGIN + 1, "%s://%s%s", scheme, host, port) <= LONGEST_ORIGIN;
}
