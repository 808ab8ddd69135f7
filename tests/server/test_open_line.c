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

#define NEEDS_MAX "'reason':'needs_max','limit':1000000"

TEST(a_question_that_no_search_settles_asks_for_a_max)
{
    static const problem_row rows[] = {
        {"GET /solve?n=0&k=999999999999&moves=+7,-5", NULL, 422, "search_too_large", "max",
         NEEDS_MAX},
        {"GET /paths?n=0&k=400000&moves=+500001,-500000", NULL, 422, "search_too_large", "max",
         "with one up to 1000000, every question is answered"},
        {"POST /check?n=0&k=400000&moves=+500001,-500000", "time=1", 422, "search_too_large", "max",
         NEEDS_MAX},
        {"GET /table?n=77031&to=9&moves=*3+1,/2", NULL, 422, "search_too_large", "max", NEEDS_MAX},
        {"POST /batch?moves=+500001,-500000", "0 1\n\n0 400000\n", 422, "search_too_large", "max",
         "'line':3"},
        {"POST /batch?moves=+500001,-500000", "[[0,1],[0,400000]]", 422, "search_too_large", "max",
         "'index':1"},
    };
    expect_problems(rows, COUNT(rows));
    ck_assert_int_eq(ask("GET /table?n=77031&to=9&moves=*3+1,/2&max=1000000", NULL), 200);
}
