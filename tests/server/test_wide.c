/* Custom moves past 1,000,000, and in a batch. */
#include "fixture.h"

TEST_CASE(wide, start_server, stop_server)

#define TOP "1000000000000000000"
#define FAR "'min':0,'max':'2000000000000000000'"
#define DEAR_PRIMES "-1,+1,*2:9,*3:9,*5:9,*7:9,*11:9,*13:9,*17:9,*19:9,*23:9,*29:9"
#define PRIMES "-1,+1,*2,*3,*5,*7,*11,*13,*17,*19,*23,*29,*31,*37,*41,*43"

TEST(far_positions_are_answered_on_every_route)
{
    static const answer_row rows[] = {
        {"GET /solve?n=1&k=1000000000&moves=*2,*10+1", NULL,
         "{'n':1,'k':1000000000," FAR ",'time':null,'ways':0,'path':null}"},
        {"GET /solve?n=500001&k=1000000&moves=*2,-1:5,+1:9&fields=time", NULL,
         "{'n':500001,'k':1000000," FAR ",'time':6}"},
        {"GET /solve?n=500001&k=1000001&moves=*2,-1&fields=path", NULL,
         "{'n':500001,'k':1000001," FAR ",'path':[500001,1000002,1000001]}"},
        {"GET /solve?n=500001&k=1000001&moves=*2,-1&fields=time&max=1000001", NULL,
         "{'n':500001,'k':1000001,'min':0,'max':1000001,'time':null}"},
        {"GET /paths?n=" TOP "&k=250000000000000000&min=2000000&moves=/4:2,/2&fields=runs&offset=1",
         NULL,
         "{'n':'" TOP "','k':'250000000000000000','min':2000000,'max':'2000000000000000000',"
         "'time':2,'ways':2,'offset':1,'paths':[{'runs':[{'move':'/2','count':2,"
         "'to':'250000000000000000'}]}]}"},
        {"POST /check?n=4000000&k=1000000&moves=/2,-1,+1&format=text",
         "path=4000000,2000000,2000001,2000000,1000000",
         "path: not_shortest at index 2: the path takes 4 seconds, not 2; no fastest way goes on "
         "from 2000000 to 2000001 here"},
        {"GET "
         "/solve?n=0&k=999999999999765748&moves=-1,+1,*2:1000000000,*3,*5&fields=time&format=text",
         NULL, "39"},
    };
    expect_answers(rows, COUNT(rows));
}

TEST(what_keeps_a_line_short_is_named)
{
    static const problem_row rows[] = {
        {"GET /solve?n=1&k=1000001&moves=*2&search=full", NULL, 400, "invalid_value", "k",
         "search=full"},
        {"GET /table?n=1&to=1000001&moves=*2", NULL, 400, "invalid_value", "to", "to 1000000"},
        {"GET /solve?n=1&k=1000000000000000001&moves=*2", NULL, 400, "invalid_value", "k", TOP},
        {"GET /solve?n=1&k=1000001&moves=*2-1000000:0", NULL, 400, "invalid_value", "moves",
         "free moves"},
    };
    expect_problems(rows, COUNT(rows));
}

TEST(a_search_or_a_time_that_is_too_large_is_a_422)
{
    static const problem_row rows[] = {
        {"GET /solve?n=0&k=999999999999765748&moves=" DEAR_PRIMES, NULL, 422, "search_too_large",
         NULL, "the service cannot answer this question"},
        {"GET /solve?n=0&k=" TOP "&moves=+1:1000000000", NULL, 422, "answer_too_large", NULL,
         "9223372036854775807"},
        {"POST /check?n=0&k=" TOP "&moves=+1:1000000000", "time=1", 422, "answer_too_large", NULL,
         "least time"},
    };
    expect_problems(rows, COUNT(rows));
}

static void expect_same_bytes(const char *question)
{
    ck_assert_int_eq(ask(text_of("GET /solve?%s&fields=time,ways,path,runs", question), NULL), 200);
    char *usual = strdup(user.body);
    ask(text_of("GET /solve?%s&fields=time,ways,path,runs&search=full", question), NULL);
    ck_assert_msg(strcmp(usual, user.body) == 0, "%s", question);
    free(usual);
}

TEST(the_full_search_gives_the_same_bytes_and_takes_over_at_the_limit)
{
    expect_same_bytes("n=5&k=99999&moves=-1,+1,*2:0");
    expect_same_bytes("n=999999&k=1&moves=/3,/2,-1&min=1");
    expect_same_bytes("n=7&k=999999&moves=" PRIMES);
    /* Doubling modulo 999,983 visits half the line, a position at a time. */
    expect_same_bytes("n=2&k=1&max=999982&moves=*2,*2-999983");
}

TEST(a_batch_answers_each_pair_as_solve_would)
{
    static const char *const queries[] = {"moves=-1,+1,*2:0", "moves=/3,/2,-1&min=1",
                                          "moves=+7,-5&max=5000"};
    for (size_t i = 0; i < COUNT(queries); i++) {
        char *texts[2];
        size_t sizes[2];
        FILE *asked = open_memstream(&texts[0], &sizes[0]);
        FILE *answered = open_memstream(&texts[1], &sizes[1]);
        uint64_t seed = 13549;
        for (int line = 0; line < 700; line++) {
            int64_t near = 1 + random_up_to(&seed, 4000);
            int64_t far = 1 + random_up_to(&seed, i == 2 ? 4000 : INT64_C(1) << (line % 59));
            const char *pair =
                text_of("%" PRId64 " %" PRId64 "\n", i == 1 ? far : near, i == 1 ? near : far);
            EXPECT(ask(text_of("POST /solve?%s&fields=ways,path,runs", queries[i]), pair) == 200,
                   "%s", pair);
            fputs(pair, asked);
            fprintf(answered, "%c%.*s", line == 0 ? '[' : ',', (int)user.length - 1, user.body);
        }
        fputs("]\n", answered);
        fclose(asked);
        fclose(answered);
        ask(text_of("POST /batch?%s&fields=ways,path,runs", queries[i]), texts[0]);
        ck_assert_msg(strcmp(user.body, texts[1]) == 0, "%s", queries[i]);
        free(texts[0]);
        free(texts[1]);
    }
}

TEST(a_batch_of_too_much_work_says_how_many_pairs_fit)
{
    char *many = repeat("", "0 999999\n", 1000, "");
    expect_problems(&(problem_row){"POST /batch?moves=+7,-5:2&max=1000000", many, 422,
                                   "search_too_large", NULL, "the first "},
                    1);
    size_t fit = strtoul(strstr(user.body, "the first ") + strlen("the first "), NULL, 10);
    ck_assert_uint_gt(fit, 1);
    ck_assert_int_eq(
        ask_bytes("POST /batch?moves=+7,-5:2&max=1000000", many, fit * strlen("0 999999\n")), 200);
    free(many);
}
