/* Custom moves on every route that takes them. */
#include "fixture.h"

TEST_CASE(moves, start_server, stop_server)

static void expect_published_time(const cJSON *line)
{
    char *request = cJSON_PrintUnformatted(cJSON_GetObjectItem(line, "request"));
    cJSON *answer = ask_json("POST /solve", request);
    ck_assert_msg(integer_in(answer, "time") == integer_in(line, "time"), "%s", request);
    const cJSON *moves = cJSON_GetObjectItem(cJSON_GetObjectItem(line, "request"), "moves");
    cJSON_AddItemToObject(answer, "moves", cJSON_Duplicate(moves, true));
    char *claim = cJSON_PrintUnformatted(answer);
    ask("POST /check?format=text", claim);
    ck_assert_str_eq(user.body, "correct\n");
    cJSON_free(claim);
    cJSON_Delete(answer);
    cJSON_free(request);
}

TEST(published_answers_match_and_pass_the_check)
{
    ck_assert_int_eq(cases_visit("family", expect_published_time), 34);
}

#define WALLS "'min':0,'max':'2000000000000000000'"

TEST(moves_and_walls_are_read_in_any_form)
{
    static const answer_row rows[] = {
        {"POST /solve", "{'n':5,'k':17,'moves':['-1','+1','*2:0'],'fields':'time'}",
         "{'n':5,'k':17," WALLS ",'time':2}"},
        {"GET /solve?n=5&k=17&fields=time&moves=-1,+1,*2:0", NULL,
         "{'n':5,'k':17," WALLS ",'time':2}"},
        {"POST /solve?n=1&k=112&fields=runs", "moves=+1:2&moves=*10+1",
         "{'n':1,'k':112," WALLS ",'runs':[{'move':'*10+1','count':2,'to':111},"
         "{'move':'+1','count':1,'to':112}]}"},
        {"GET /solve?n=4&k=15&max=15", NULL,
         "{'n':4,'k':15,'min':0,'max':15,'time':4,'ways':1,'path':[4,8,7,14,15]}"},
        {"GET /paths?n=1&k=2&moves=*2,+1&fields=runs&limit=1&max=9", NULL,
         "{'n':1,'k':2,'min':0,'max':9,'time':1,'ways':2,'offset':0,"
         "'paths':[{'runs':[{'move':'*2','count':1,'to':2}]}]}"},
        {"GET /table?n=4&to=4&min=1&moves=/2:7", NULL,
         "{'n':4,'min':1,'max':'2000000000000000000','from':1,'to':4,'time':[14,7,null,0],'ways':["
         "1,1,0,1],"
         "'prev':[2,4,null,null]}"},
    };
    expect_answers(rows, COUNT(rows));
}

TEST(long_runs_of_any_step_are_written_exactly)
{
    cJSON *answer = ask_json("GET /solve?n=0&k=999999&moves=+7,*1-5", NULL);
    int64_t x = 0;
    const cJSON *position = NULL;
    cJSON_ArrayForEach(position, cJSON_GetObjectItem(answer, "path")) {
        EXPECT(integer_of(position) == x, "no %" PRId64, x);
        x += 7;
    }
    ck_assert_int_eq(x, 999999 + 7);
    cJSON_Delete(answer);
}

#define STUCK "?n=1&k=2&moves=+2"

TEST(a_target_out_of_reach_is_null_or_minus_one)
{
    static const answer_row rows[] = {
        {"GET /solve" STUCK "&fields=time,ways,path,runs", NULL,
         "{'n':1,'k':2," WALLS ",'time':null,'ways':0,'path':null,'runs':null}"},
        {"GET /solve" STUCK "&format=text", NULL, "-1\n0\n-1"},
        {"GET /paths" STUCK, NULL,
         "{'n':1,'k':2," WALLS ",'time':null,'ways':0,'offset':0,'paths':[]}"},
        {"POST /check" STUCK, "{'time':null,'path':-1}",
         "{'n':1,'k':2," WALLS ",'correct':true,'expected':{'time':null,'ways':0},'faults':[]}"},
        {"POST /check" STUCK "&format=text&fields=time,ways,path", "-1\n0\n-1\n", "correct"},
        {"POST /check" STUCK "&format=text", "time=1",
         "time: wrong_value: 2 cannot be reached, so the time is -1 or null, not 1"},
    };
    expect_answers(rows, COUNT(rows));
}

#define COUNTLESS "?n=0&moves=+1,+2:2&max=200"

TEST(a_count_past_53_bits_is_null)
{
    static const answer_row rows[] = {
        {"GET /solve" COUNTLESS "&k=77&fields=ways&format=text", NULL, "8944394323791464"},
        {"GET /solve" COUNTLESS "&k=78&fields=ways&format=text", NULL, "null"},
        {"GET /table" COUNTLESS "&from=77&to=78", NULL,
         "{'n':0,'min':0,'max':200,'from':77,'to':78,'time':[77,78],"
         "'ways':[8944394323791464,null],'prev':[76,77]}"},
        {"POST /check" COUNTLESS "&k=200&format=text", "time=200", "correct"},
    };
    expect_answers(rows, COUNT(rows));
    expect_problems(&(problem_row){"POST /check" COUNTLESS "&k=200", "ways=1", 400, "invalid_value",
                                   "ways", "too many"},
                    1);
}

TEST(bad_rules_say_what_to_write)
{
    static const char *const rows[][3] = {
        {"moves=x2", "moves", "\\'x2\\' cannot be read: write a move like"},
        {"moves=1", "moves", "write a move like"},
        {"moves=-1 %2B1", "moves", "write a move like"},
        {"{'moves':[-1]}", "moves", "a string with its sign"},
        {"{'moves':[' 1']}", "moves", "write a move like"},
        {"moves=/0", "moves", "at least 1"},
        {"moves=*2:1000000001", "moves", "cost"},
        {"moves=*2,*2:0", "moves", "\\'*2\\' cannot be used: it is listed twice"},
        {"moves=*2:0,-1:0", "moves", "\\'-1\\' cannot be used: free moves"},
        {"moves=-1,-2,-3,-4,-5,-6,-7,-8,-9,-10,-11,-12,-13,-14,-15,-16,-17", "moves", "1 to 16"},
        {"min=6", "n", "from 6 to 1000000000000000000"},
        {"max=16", "k", "from 0 to 16"},
        {"min=5&max=4", "max", "from 5 to 2000000000000000000"},
        {"max=2000000000000000001", "max", "to 2000000000000000000"},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        expect_problems(&(problem_row){"POST /solve?n=5&k=17", rows[i][0], 400, "invalid_value",
                                       rows[i][1], rows[i][2]},
                        1);
}

TEST(an_empty_list_is_not_the_classic_moves)
{
    static const problem_row rows[] = {
        {"POST /solve", "{'n':5,'k':17,'moves':[]}", 400, "invalid_value", "moves", "empty list"},
        {"POST /paths", "{'n':5,'k':17,'moves':[]}", 400, "invalid_value", "moves", "empty list"},
        {"POST /table?max=99", "{'n':5,'to':9,'moves':[ ]}", 400, "invalid_value", "moves",
         "empty"},
        {"POST /check?time=4", "{'n':5,'k':17,'moves':[]}", 400, "invalid_value", "moves", "empty"},
    };
    expect_problems(rows, COUNT(rows));
    static const answer_row blanks[] = {
        {"POST /solve?fields=time", "{'n':5,'k':17,'moves':null}", "{'n':5,'k':17,'time':4}"},
        {"POST /solve?fields=time", "n=5&k=17&moves=", "{'n':5,'k':17,'time':4}"},
    };
    expect_answers(blanks, COUNT(blanks));
}

TEST(a_page_of_too_many_positions_is_refused)
{
    expect_problems(&(problem_row){"GET /paths?n=1000000&k=0&moves=-1,-2:2&limit=1000", NULL, 422,
                                   "answer_too_large", "fields", "limit=100 would fit"},
                    1);
}

/* The walls force these moves to alternate, so each way is a million runs. */
TEST(an_answer_past_128_mb_is_refused)
{
    expect_problems(&(problem_row){"GET /paths?n=0&k=499999&moves=+500001,*1+500001,-500000"
                                   "&fields=runs&max=1000000",
                                   NULL, 422, "answer_too_large", NULL, "would exceed 128 MB"},
                    1);
    ck_assert_int_eq(metric("budget_used_bytes"), 0);
}

#define ALTERNATING "GET /paths?n=0&moves=+500001,-500000,*1-500000&fields=runs&max=1000000"

TEST(an_unread_answer_of_127_mb_leaves_the_budget_to_others)
{
    client reader = client_open(server.port);
    client_send(&reader, ALTERNATING "&k=383000&limit=4", NULL, 0);
    ck_assert_int_eq(client_receive_head(&reader), 200);
    ck_assert_uint_gt(reader.length, 125000000);
    ck_assert_int_lt(metric("budget_used_bytes"), 6000000);
    char *pairs = repeat("", "5 17\n", 100000, "");
    ck_assert_int_eq(ask("POST /batch", pairs), 200);
    ck_assert_int_eq(ask("GET /table?n=0&to=100000", NULL), 200);
    ck_assert_int_eq(ask(ALTERNATING "&k=400000&limit=10", NULL), 422);
    client_close(&reader);
    free(pairs);
}

TEST(a_way_of_very_many_runs_is_written_exactly)
{
    char *expected = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&expected, &length);
    fputs("{\"n\":0,\"k\":4000,\"min\":0,\"max\":200000,\"path\":[0", out);
    for (int i = 0; i < 4000; i++) {
        fprintf(out, ",%d", i + 200000 - 3999);
        for (int down = 1; down <= 20; down++)
            fprintf(out, ",%d", i + 196001 - 9800 * down);
    }
    fputs("],\"runs\":[", out);
    for (int i = 0; i < 4000; i++)
        fprintf(out,
                "%s{\"move\":\"+196001\",\"count\":1,\"to\":%d},"
                "{\"move\":\"-9800\",\"count\":20,\"to\":%d}",
                i == 0 ? "" : ",", i + 196001, i + 1);
    fputs("]}\n", out);
    fclose(out);
    ask("GET /solve?n=0&k=4000&max=200000&moves=+196001,-9800&fields=path,runs", NULL);
    ck_assert(strcmp(user.body, expected) == 0);
    free(expected);
}
