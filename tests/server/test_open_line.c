/* With no max, an answer is true of the open line or is refused, on every route. */
#include "fixture.h"

TEST_CASE(open_line, start_server, stop_server)

#define AS_TEXT "&fields=time,ways&format=text"
#define FAR "'min':0,'max':'2000000000000000000'"

TEST(ways_may_go_above_a_million)
{
    static const answer_row rows[] = {
        {"GET /solve?n=166667&k=1000000&moves=-1,+1,*6" AS_TEXT, NULL, "3\n1"},
        {"GET /solve?n=370&k=845&moves=*3+1,/2" AS_TEXT, NULL, "35\n2"},
        {"GET /solve?n=77031&k=1&moves=*3+1,/2" AS_TEXT, NULL, "50\n4"},
        {"GET /solve?n=542&k=4565&moves=-1,+1,*2,/3&fields=ways&format=text", NULL, "1330"},
        {"GET /solve?n=999999&k=1000000&moves=+7,-5" AS_TEXT, NULL, "7\n35"},
        {"GET /solve?n=5&k=1000000000000000000&moves=+3,-2,*2" AS_TEXT, NULL, "73\n312"},
    };
    expect_answers(rows, COUNT(rows));
}

TEST(a_wall_that_is_given_still_stands)
{
    static const answer_row rows[] = {
        {"GET /solve?n=370&k=845&moves=*3+1,/2&max=1000000&fields=time&format=text", NULL, "48"},
        {"GET /solve?n=77031&k=1&moves=*3+1,/2&max=1000000" AS_TEXT, NULL, "-1\n0"},
        {"GET /solve?n=999999&k=1000000&moves=+7,-5&max=1000000" AS_TEXT, NULL, "7\n5"},
    };
    expect_answers(rows, COUNT(rows));
}

#define OVER "?n=166667&k=1000000&moves=-1,+1,*6"

TEST(every_route_and_search_agrees)
{
    static const answer_row rows[] = {
        {"GET /solve" OVER "&search=full&fields=time", NULL,
         "{'n':166667,'k':1000000," FAR ",'time':3}"},
        {"GET /paths" OVER, NULL,
         "{'n':166667,'k':1000000," FAR ",'time':3,'ways':1,'offset':0,"
         "'paths':[{'path':[166667,1000002,1000001,1000000]}]}"},
        {"POST /check" OVER "&format=text", "path=166667,1000002,1000001,1000000", "correct"},
        {"POST /batch?moves=*3+1,/2&fields=time", "77031 1",
         "[{'n':77031,'k':1," FAR ",'time':50}]"},
        {"GET /table?n=999999&from=1000000&to=1000000&moves=+7,-5", NULL,
         "{'n':999999," FAR
         ",'from':1000000,'to':1000000,'time':[7],'ways':[35],'prev':[1000005]}"},
    };
    expect_answers(rows, COUNT(rows));
}

TEST(search_full_answers_where_the_full_search_alone_would_not)
{
    static const char *const questions[] = {
        "n=3&k=999983&moves=-1,+1:2,*2,*3,*4,*5,*6,*7,*8,*9",
        "n=32&k=43&moves=*10:50000,*5:1000,/10:50000,*4-2:1000,*1000000-7:1000,+3:1000",
    };
    for (size_t i = 0; i < COUNT(questions); i++) {
        ck_assert_int_eq(ask(text_of("GET /solve?%s", questions[i]), NULL), 200);
        char *usual = strdup(user.body);
        ck_assert_int_eq(ask(text_of("GET /solve?%s&search=full", questions[i]), NULL), 200);
        ck_assert_str_eq(user.body, usual);
        free(usual);
    }
}

TEST(five_hundred_long_walks_fit_in_a_batch)
{
    char body[500 * sizeof "100000 100000\n"];
    uint64_t seed = 1;
    for (size_t i = 0, length = 0; i < 1000; i++)
        length += (size_t)sprintf(body + length, "%" PRId64 "%c", random_up_to(&seed, 100000),
                                  i % 2 ? '\n' : ' ');
    ck_assert_int_eq(ask("POST /batch?moves=+3,-2,*2", body), 200);
}

/* Returns how many times over a pair fits in one batch, up to 100. */
static int64_t times_that_fit(const char *request, const char *pair)
{
    char *body = repeat("", pair, 100, "");
    const int status = ask(request, body);
    free(body);
    cJSON *reply = cJSON_Parse(user.body);
    const int64_t count = status == 200 ? cJSON_GetArraySize(reply) : integer_in(reply, "limit");
    cJSON_Delete(reply);
    return count;
}

TEST(long_strides_waste_none_of_a_batchs_work)
{
    ck_assert_int_eq(times_that_fit("POST /batch?moves=+1,-14,+115342,/4", "451898 57227\n"), 100);
    ck_assert_int_ge(times_that_fit("POST /batch?moves=+618034,-381967&max=1000000", "0 381967\n"),
                     68);
}

TEST(small_questions_that_need_the_proof_are_answered)
{
    static const answer_row rows[] = {
        {"GET /solve?n=1&k=3&moves=*2,-2" AS_TEXT, NULL, "-1\n0"},
        {"GET /solve?n=1&k=11&moves=*10,-5" AS_TEXT, NULL, "-1\n0"},
        {"GET /solve?n=39&k=89&moves=-5,*5,/3" AS_TEXT, NULL, "-1\n0"},
    };
    expect_answers(rows, COUNT(rows));
    cJSON *table = ask_json("GET /table?n=27&to=100&moves=-10,-6,*6", NULL);
    for (int x = 29; x <= 100; x += 2)
        ck_assert(cJSON_IsNull(cJSON_GetArrayItem(cJSON_GetObjectItem(table, "time"), x)));
    cJSON_Delete(table);
}

static void expect_cell(const cJSON *table, const char *column, int x, const cJSON *solved)
{
    const cJSON *cell = cJSON_GetArrayItem(cJSON_GetObjectItem(table, column), x);
    EXPECT(solved ? cJSON_Compare(cell, solved, true) : cJSON_IsNull(cell), "%s of %d", column, x);
}

TEST(a_tables_cells_are_what_solve_gives)
{
    static const char *const starts[] = {"n=27&moves=-10,-6,*6", "n=27&moves=-1,*4,*9,/4",
                                         "n=1&moves=/2,*3+1", "n=77031&moves=*3+1,/2",
                                         "n=28&moves=-4:2,+10:5,*8:4,*4:4,/10:5,/9:3"};
    for (size_t i = 0; i < COUNT(starts); i++) {
        cJSON *table = ask_json(text_of("GET /table?%s&to=100", starts[i]), NULL);
        for (int x = 0; x <= 100; x++) {
            cJSON *solved = ask_json(text_of("GET /solve?%s&k=%d", starts[i], x), NULL);
            const cJSON *path = cJSON_GetObjectItem(solved, "path");
            expect_cell(table, "time", x, cJSON_GetObjectItem(solved, "time"));
            expect_cell(table, "ways", x, cJSON_GetObjectItem(solved, "ways"));
            expect_cell(table, "prev", x, cJSON_GetArrayItem(path, cJSON_GetArraySize(path) - 2));
            cJSON_Delete(solved);
        }
        cJSON_Delete(table);
    }
}
