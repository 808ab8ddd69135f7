/* Requests as other people's clients spell them, and as caches ask again. */
#include "fixture.h"

TEST_CASE(spellings, start_server, stop_server)

#define TIME_AND_WAYS "{'n':5,'k':17,'time':4,'ways':2}"

TEST(every_list_may_have_brackets)
{
    static const answer_row rows[] = {
        {"GET /solve?n=5&k=17&fields[]=time&fields[]=ways", NULL, TIME_AND_WAYS},
        {"GET /solve?n=5&k=17&FIELDS%5B0%5D=time&fields%5b1%5d=ways", NULL, TIME_AND_WAYS},
        {"POST /solve", "fields[0]=time&n=5&fields[]=ways&k=17", TIME_AND_WAYS},
        {"POST /batch?format=text&fields[]=time&moves[]=%2B1&moves[]=*3", "5 17", "3"},
        {"POST /check?format=text", "n=5&k=10&path[0]=5&path[1]=10", "correct"},
    };
    expect_answers(rows, COUNT(rows));
}

TEST(brackets_that_could_mislead_are_refused)
{
    static const problem_row rows[] = {
        {"GET /solve?fields[1]=ways&fields[0]=time", NULL, 400, "invalid_value", "fields",
         "fields[1] stands where fields[0] belongs"},
        {"POST /solve", "moves[0]=-1&moves[2]=*2", 400, "invalid_value", "moves", "no gaps"},
        {"GET /solve?moves[0]=-1&moves[0]=*2", NULL, 400, "invalid_value", "moves", "moves[1]"},
        {"GET /solve?fields[a]=time", NULL, 400, "invalid_value", "fields", "fields[a]"},
        {"GET /solve?fields[0][0]=time", NULL, 400, "invalid_value", "fields", "fields[0][0]"},
        {"GET /solve?n[]=5&k=17", NULL, 400, "invalid_value", "n", "n is not a list"},
        {"POST /solve?fields[]=time", "fields[]=ways", 400, "duplicate_member", "fields", "twice"},
    };
    expect_problems(rows, COUNT(rows));
}

TEST(doubled_and_closing_slashes_change_nothing)
{
    static const answer_row rows[] = {
        {"GET //solve?n=5&k=17&fields=time,ways", NULL, TIME_AND_WAYS},
        {"POST /solve/?fields=time,ways", "5 17", TIME_AND_WAYS},
        {"POST http://test//solve//?fields=time,ways", "5 17", TIME_AND_WAYS},
        {"POST ///problems//1697///solve/?format=text", "5 17", "4"},
        {"GET /healthz/", NULL, "{'status':'ok'}"},
    };
    expect_answers(rows, COUNT(rows));
    ck_assert_int_eq(ask("GET //", NULL), 200);
    ck_assert_int_eq(ask("GET //web//main.js", NULL), 200);
    ck_assert_int_eq(ask("GET /problems/", NULL), 200);
}

TEST(a_surrogate_pair_is_its_character_and_half_of_one_is_replaced)
{
    static const char *const rows[][2] = {
        {"\\ud83d\\ude00", "😀"},
        {"\\uD83D\\uDE00\\ud83d\\ude01", "😀😁"},
        {"\\ud83d\\ud83d\\ude00", "\ufffd😀"},
        {"\\ude00\\ud83d", "\ufffd\ufffd"},
        {"\\ud55c", "한"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        ask("POST /check", text_of("{'n':5,'k':17,'fields':'time','output':'%s'}", rows[i][0]));
        expect_text(user.body, text_of("'word':'%s'", rows[i][1]));
    }
}

TEST(an_unknown_id_names_what_it_could_mean)
{
    static const problem_row rows[] = {
        {"GET /problems/991", NULL, 404, "not_found", NULL, "you may mean leetcode-991;"},
        {"GET /problems/520B/tests", NULL, 404, "not_found", NULL, "you may mean cf-520b;"},
        {"GET /problems/agc044_a", NULL, 404, "not_found", NULL, "you may mean agc044-a;"},
        {"GET /problems/boj1697", NULL, 404, "not_found", NULL, "you may mean boj-1697;"},
        {"GET /problems/cf", NULL, 404, "not_found", NULL, "mean cf-520b or cf-710e;"},
        {"GET /problems/99", NULL, 404, "not_found", NULL, "'; /problems lists"},
    };
    expect_problems(rows, COUNT(rows));
    expect_exit("hideseek solve 991", 2, "you may mean leetcode-991;");
}

TEST(a_problems_rules_cannot_be_changed_here)
{
    static const problem_row rows[] = {
        {"GET /problems/1697/tests?moves=%2B1,*3", NULL, 400, "unknown_member", "moves", "--moves"},
        {"GET /problems/1697/tests?x=%&SEED=2", NULL, 400, "unknown_member", "seed", "--seed"},
        {"GET /problems/1697?moves%5B%5D=-1", NULL, 400, "unknown_member", "moves", "commands"},
        {"GET /problems?max=9", NULL, 400, "unknown_member", "max", "commands"},
        {"POST /problems/1697/solve?min=1", "5 17", 400, "unknown_member", "min", "commands"},
        {"POST /problems/1697/check", "{'seed':1}", 400, "unknown_member", "seed", "commands"},
    };
    expect_problems(rows, COUNT(rows));
    ck_assert_int_eq(ask("GET /problems/1697?_=123&moves=&%", NULL), 200);
}

static void take_etag(const char *path, char tag[32])
{
    ck_assert_int_eq(ask(text_of("GET %s", path), NULL), 200);
    const char *line = strstr(user.head, "\r\nETag: ");
    ck_assert(line && sscanf(line, " ETag: %31s", tag) == 1);
}

/* A 304 has the length of its file, and no body. */
static int ask_again(const char *path, const char *held)
{
    client_send(&user, text_of("GET %s\r\nIf-None-Match: %s", path, held), NULL, 0);
    int status = client_receive_head(&user);
    return status == 304 ? status : client_receive_body(&user);
}

TEST(a_file_that_the_client_holds_is_not_sent_again)
{
    static const char *const paths[] = {"/", "/web/icon.svg", "/openapi.yaml", "/problems"};
    char other[32] = "\"old\"";
    for (size_t i = 0; i < COUNT(paths); i++) {
        char tag[32];
        take_etag(paths[i], tag);
        ck_assert_int_eq(ask_again(paths[i], tag), 304);
        expect_text(user.head, tag);
        expect_text(user.head, "Cache-Control: ");
        ck_assert_int_eq(ask_again(paths[i], text_of("%s, W/%s", other, tag)), 304);
        ck_assert_int_eq(ask_again(paths[i], "*"), 304);
        ck_assert_int_eq(ask_again(paths[i], other), 200);
        memcpy(other, tag, sizeof other);
    }
}
