/* Each 422, in each format: its advice leads to an answer, or it says that there is none. */
#include "fixture.h"

TEST_CASE(advice, start_server, stop_server)

enum {
    LONGEST_REQUEST = 200
};

typedef struct {
    const char *route, *query; /* a member that advice may change comes last */
    const char *line;          /* of the body, or NULL */
    size_t lines;
    const char *reason;
} refusal;

#define WINDING "moves=+500001,*1+500001,-500000&max=1000000"
#define NEEDS_MAX "moves=+500001,-500000"
#define TOO_WIDE "moves=+3,+5"
#define TOO_SLOW "moves=+1:1000000000"

static const refusal refusals[] = {
    {"solve", "n=10000000&k=0", NULL, 0, "path_too_long"},
    {"solve", "n=0&k=99999999&moves=+1,*3:999999999&fields=path", NULL, 0, "path_too_long"},
    {"paths", "n=10000000&k=0", NULL, 0, "path_too_long"},
    {"batch", "fields=path", "10000000 0\n", 2, "path_too_long"},
    {"paths", "n=1000000&k=0&moves=-1,-2:2&fields=runs&limit=1000", NULL, 0, "too_many_positions"},
    {"batch", "fields=path", "9999999 0\n", 11, "too_many_positions"},
    {"paths", "n=0&k=499999&" WINDING "&fields=runs&limit=9", NULL, 0, "too_many_megabytes"},
    {"batch", WINDING "&fields=path", "0 499999\n", 30, "too_many_megabytes"},
    {"batch", "moves=+7,-5:2&max=1000000", "0 999999\n", 99, "too_many_searches"},
    {"solve", "n=0&k=400000&" NEEDS_MAX, NULL, 0, "needs_max"},
    {"solve", "n=0&k=400000&search=full&" NEEDS_MAX, NULL, 0, "needs_max"},
    {"paths", "n=0&k=400000&limit=1&" NEEDS_MAX, NULL, 0, "needs_max"},
    {"check", "n=0&k=400000&time=1&" NEEDS_MAX, NULL, 0, "needs_max"},
    {"table", "n=77031&to=9999&moves=*3+1,/2", NULL, 0, "needs_max"},
    {"batch", NEEDS_MAX, "0 400000\n", 2, "needs_max"},
    {"solve", "n=0&k=5000000&" TOO_WIDE, NULL, 0, "search_too_wide"},
    {"paths", "n=0&k=5000000&" TOO_WIDE, NULL, 0, "search_too_wide"},
    {"check", "n=0&k=5000000&time=1&" TOO_WIDE, NULL, 0, "search_too_wide"},
    {"batch", TOO_WIDE, "0 5000000\n", 1, "search_too_wide"},
    {"solve", "n=0&k=99999999999&" TOO_SLOW, NULL, 0, "time_too_large"},
    {"paths", "n=0&k=99999999999&" TOO_SLOW, NULL, 0, "time_too_large"},
    {"check", "n=0&k=99999999999&time=1&" TOO_SLOW, NULL, 0, "time_too_large"},
    {"batch", TOO_SLOW, "0 99999999999\n", 1, "time_too_large"},
};

static void send_request(const refusal *row, const char *format, const char *query, size_t lines)
{
    char *body = repeat("", row->line ? row->line : "", lines, "");
    client_send(&user, text_of("POST /%s?format=%s&%s", row->route, format, query), body,
                strlen(body));
    free(body);
}

/* Gives the query a member such as "limit=5", in place of the one that it has. */
static void set_member(char query[LONGEST_REQUEST], const char *member)
{
    char *old = strstr(query, text_of("%.*s=", (int)strcspn(member, "="), member));
    char *end = old ? old : query + strlen(query);
    snprintf(end, (size_t)(query + LONGEST_REQUEST - end), "&%s", member);
}

/* Changes the query or the count of lines as the detail says. Returns false if it names no remedy.
 */
static bool follow(const char *detail, char query[LONGEST_REQUEST], size_t *lines)
{
    static const char split[] = "the first ";
    static const char wall[] = "a max of up to ";
    const char *fits = strstr(detail, " would fit");
    if (fits) {
        const char *member = memrchr(detail, ' ', (size_t)(fits - detail));
        set_member(query, text_of("%.*s", (int)(fits - member - 1), member + 1));
    } else if (strstr(detail, split)) {
        *lines = strtoul(strstr(detail, split) + strlen(split), NULL, 10);
        ck_assert_uint_gt(*lines, 0);
    } else if (strstr(detail, wall)) {
        set_member(query,
                   text_of("max=%ld", strtol(strstr(detail, wall) + strlen(wall), NULL, 10)));
    } else {
        return false;
    }
    return true;
}

static void expect_true_advice(const refusal *row, const char *format)
{
    char query[LONGEST_REQUEST];
    snprintf(query, sizeof query, "%s", row->query);
    size_t lines = row->lines;
    send_request(row, format, query, lines);
    EXPECT(client_receive(&user) == 422, "/%s?%s as %s is not refused", row->route, query, format);
    expect_text(user.body, text_of("'reason':'%s'", row->reason));
    cJSON *problem = cJSON_Parse(user.body);
    const char *detail = cJSON_GetStringValue(cJSON_GetObjectItem(problem, "detail"));
    if (follow(detail, query, &lines)) {
        send_request(row, format, query, lines);
        EXPECT(client_receive_head(&user) == 200, "/%s?%s as %s", row->route, query, format);
        /* The answer may be a gigabyte. */
        client_close(&user);
        user = client_open(server.port);
    } else {
        ck_assert(!strcmp(row->reason, "search_too_wide") ||
                  !strcmp(row->reason, "time_too_large"));
        expect_text(detail, "so the service cannot answer this question");
    }
    cJSON_Delete(problem);
}

static void expect_true_advice_in(const char *format, const char *route)
{
    for (const refusal *row = refusals; row < refusals + COUNT(refusals); row++)
        if (strcmp(row->route, route) == 0)
            expect_true_advice(row, format);
}

/* Each refusal takes a long search, so one test for all would outlast its limit under a sanitizer.
 */
#define ADVICE_TEST(format, route)                                                                 \
    TEST(route##_in_##format)                                                                      \
    {                                                                                              \
        expect_true_advice_in(#format, #route);                                                    \
    }

ADVICE_TEST(json, solve)
ADVICE_TEST(text, solve)
ADVICE_TEST(json, paths)
ADVICE_TEST(json, table)
ADVICE_TEST(json, check)
ADVICE_TEST(text, check)
ADVICE_TEST(json, batch)
ADVICE_TEST(text, batch)
ADVICE_TEST(csv, batch)
