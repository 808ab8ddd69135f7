/* /solve: its request forms and its answers. */
#include "fixture.h"

TEST_CASE(solve, start_server, stop_server)

#define USUAL "{'n':5,'k':17,'time':4,'ways':2,'path':[5,4,8,16,17]}"

TEST(every_form_of_request_gets_the_same_answer)
{
    static const answer_row rows[] = {
        {"POST /solve" AS_FORM, "{'n':5,'k':17}", USUAL},
        {"POST /solve", "{'n': 5, 'k': 17}", USUAL},
        {"POST /solve", "{'n':5,'k':17e0}", USUAL},
        {"POST /solve", "{'N':' 5 ','K':17.0}", USUAL},
        {"POST /solve", "\ufeff\r\n {'k':1.7e1,\r\n\t'\\u006e':'005'}\r\n\r\n", USUAL},
        {"POST /solve", "{'n':5,'k':17,'fields':null,'format':'','moves':'','max':null}", USUAL},
        {"POST /solve", "{'n':5,'k':17,'fields':['Time',' ways','PATH'],'search':'FULL'}", USUAL},
        {"POST /solve\r\nContent-Type: application/json", "n=5&k=17\n", USUAL},
        {"POST /solve?n=5", "{'k':17}", USUAL},
        {"POST /solve?n=5&k=17", "", USUAL},
        {"POST /solve", "5 17\n", USUAL},
        {"POST /solve", "\ufeff\r\n5\r\n\r\n\t17\r", USUAL},
        {"POST /solve", "5\u00a017\u3000", USUAL},
        {"GET /solve?n=5&k=17", NULL, USUAL},
        {"GET /solve?%4E=%35&&K=+17&format&search=auto&", NULL, USUAL},
        {"GET /solve?n=5&k=17&fields=time&fields=&fields=ways%2Cpath", NULL, USUAL},
        {"GET http://test:80/solve?n=5&k=17", NULL, USUAL},
    };
    expect_answers(rows, COUNT(rows));
}

TEST(fields_and_format_shape_the_answer)
{
    static const answer_row rows[] = {
        {"GET /solve?n=5&k=17&fields=runs", NULL,
         "{'n':5,'k':17,'runs':[{'move':'-1','count':1,'to':4},{'move':'*2','count':2,'to':16},"
         "{'move':'+1','count':1,'to':17}]}"},
        {"GET /solve?n=3&k=3&fields=ways,path,runs", NULL,
         "{'n':3,'k':3,'ways':1,'path':[3],'runs':[]}"},
        {"GET /solve?n=5&k=17&format=text&fields=time", NULL, "4"},
        {"GET /solve?n=5&k=17&format=text&fields=time,ways", NULL, "4\n2"},
        {"GET /solve?n=5&k=17&format=text&fields=path,time", NULL, "5 4 8 16 17\n4"},
    };
    expect_answers(rows, COUNT(rows));
    expect_text(user.head, "Content-Type: text/plain; charset=utf-8\r\n");
}

TEST(integers_that_a_double_would_round_are_strings)
{
    static const answer_row rows[] = {
        {"POST /solve", "{'n':9007199254740991,'k':'9007199254740992'}",
         "{'n':9007199254740991,'k':'9007199254740992','time':1,'ways':1,"
         "'path':[9007199254740991,'9007199254740992']}"},
        {"POST /solve?fields=time,runs", "1000000000000000000 0",
         "{'n':'1000000000000000000','k':0,'time':'1000000000000000000',"
         "'runs':[{'move':'-1','count':'1000000000000000000','to':0}]}"},
        {"POST /solve?fields=time&format=text", "1000000000000000000 0", "1000000000000000000"},
    };
    expect_answers(rows, COUNT(rows));
}

static void expect_known(const cJSON *line)
{
    const char *fields = cJSON_HasObjectItem(line, "path") ? "time,ways,path" : "time,ways";
    cJSON *answer = ask_json(text_of("GET /solve?n=%" PRId64 "&k=%" PRId64 "&fields=%s",
                                     integer_in(line, "n"), integer_in(line, "k"), fields),
                             NULL);
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, line)
        ck_assert_msg(cJSON_Compare(item, cJSON_GetObjectItem(answer, item->string), true), "%s",
                      user.body);
    cJSON_Delete(answer);
}

TEST(known_answers_match)
{
    ck_assert_int_eq(cases_visit("classic", expect_known), 48);
}

/* Prints the walk one number at a time, as the server does not. */
static void expect_walk(int64_t n, int64_t k, bool as_text)
{
    char *expected = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&expected, &length);
    int64_t step = k > n ? 1 : -1;
    for (int64_t x = n; x != k + step; x += step) {
        const char *quote = !as_text && x >= INT64_C(1) << 53 ? "\"" : "";
        fprintf(out, "%s%" PRId64 "%s%c", quote, x, quote, as_text ? ' ' : ',');
    }
    fclose(out);
    expected[length - 1] = as_text ? '\n' : ']';

    ask(text_of("GET /solve?n=%" PRId64 "&k=%" PRId64 "&fields=path&format=%s", n, k,
                as_text ? "text" : "json"),
        NULL);
    const char *path = as_text ? user.body : strchr(user.body, '[') + 1;
    ck_assert_msg(strncmp(path, expected, length) == 0, "%" PRId64 " to %" PRId64, n, k);
    ck_assert_str_eq(path + length, as_text ? "" : "}\n");
    free(expected);
}

TEST(long_walks_are_written_exactly)
{
    static const int64_t pairs[][2] = {
        {100000, 0},
        {100001, 0},
        {100002, 0},
        {32, 0},
        {33, 0},
        {990, 1030},
        {90000, 100001},
        {90000, 100002},
        {99990, 100040},
        {1010000, 0},
        {999000, 1020000},
        {9007199254743000, 9007199254738000},
        {9007199254740980, 9007199254741030},
        {1000000000000000000, 999999999999990000},
    };
    for (size_t i = 0; i < COUNT(pairs); i++) {
        expect_walk(pairs[i][0], pairs[i][1], false);
        expect_walk(pairs[i][0], pairs[i][1], true);
    }
}

TEST(both_searches_give_the_same_bytes)
{
    uint64_t seed = 13913;
    for (int i = 0; i < 60; i++) {
        int64_t n = random_up_to(&seed, 100000 >> (i % 12));
        const char *pair = text_of("%" PRId64 " %" PRId64, n, random_up_to(&seed, 100000));
        ck_assert_int_eq(ask("POST /solve?fields=time,ways,path,runs", pair), 200);
        char *pruned = strdup(user.body);
        ask("POST /solve?fields=time,ways,path,runs&search=full", pair);
        ck_assert_msg(strcmp(pruned, user.body) == 0, "%s", pair);
        free(pruned);
    }
}

TEST(the_longest_path_is_ten_million_positions)
{
    ck_assert_int_eq(ask("GET /solve?n=9999999&k=0&fields=path&format=text", NULL), 200);
    ck_assert_uint_eq(user.length, 78888890);
    ck_assert_str_eq(user.body + user.length - 7, " 2 1 0\n");
    static const problem_row rows[] = {
        {"GET /solve?n=10000000&k=0", NULL, 422, "answer_too_large", "fields", "time,ways,runs"},
    };
    expect_problems(rows, COUNT(rows));
}
