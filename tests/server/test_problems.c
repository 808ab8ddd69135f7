/* /problems */
#include "fixture.h"

TEST_CASE(problems, start_server, stop_server)

static const char *string_in(const cJSON *object, const char *name)
{
    return cJSON_GetStringValue(cJSON_GetObjectItem(object, name));
}

static void expect_output(const char *id, const char *input, const char *output)
{
    ask(text_of("POST /problems/%s/solve?format=text", id), input);
    ck_assert_msg(strcmp(user.body, output) == 0, "%s, %s: %s", id, input, user.body);
    ask(text_of("POST /problems/%s/check?format=text", id),
        text_of("input=%s&output=%s", input, output));
    ck_assert_msg(strcmp(user.body, "correct\n") == 0, "%s, %s: %s", id, input, user.body);
}

static void expect_known(const cJSON *line)
{
    expect_output(string_in(line, "problem"), string_in(line, "input"),
                  text_of("%s\n", string_in(line, "output")));
}

TEST(known_answers_match_and_pass_the_check)
{
    ck_assert_int_eq(cases_visit("problems", expect_known), 76);
}

TEST(each_sample_is_right_and_its_questions_ask_solve_the_same)
{
    cJSON *list = ask_json("GET /problems", NULL);
    ck_assert_int_eq(cJSON_GetArraySize(cJSON_GetObjectItem(list, "problems")), 20);
    const cJSON *row = NULL;
    cJSON_ArrayForEach(row, cJSON_GetObjectItem(list, "problems")) {
        const char *id = string_in(row, "id");
        const cJSON *sample = cJSON_GetObjectItem(row, "sample");
        expect_output(id, string_in(sample, "input"), string_in(sample, "output"));
        cJSON *alone = ask_json(text_of("GET /problems/%s", id), NULL);
        ck_assert(cJSON_Compare(alone, row, true));
        cJSON *solved =
            ask_json(text_of("POST /problems/%s/solve", id), string_in(sample, "input"));
        const cJSON *first = cJSON_GetObjectItem(solved, "questions")->child;
        ck_assert((first == NULL) == (strcmp(id, "boj-17071") == 0));
        if (first) {
            char *question = cJSON_PrintUnformatted(first);
            ask("POST /solve?fields=time&format=text", question);
            ck_assert_int_eq(strtol(user.body, NULL, 10) + (strcmp(id, "boj-16953") == 0),
                             strtol(string_in(sample, "output"), NULL, 10));
            cJSON_free(question);
        }
        cJSON_Delete(solved);
        cJSON_Delete(alone);
    }
    cJSON_Delete(list);
}

TEST(an_input_is_read_as_people_save_it)
{
    static const char *const inputs[] = {"5 17",   "\ufeff5 17\r\n",      "\r\n5\r\n\r\n17\r\n\r\n",
                                         "5\t17 ", "{'input':'5 17\\n'}", "input=5+17"};
    for (size_t i = 0; i < COUNT(inputs); i++)
        expect_answers(
            &(answer_row){"POST /problems/BOJ-1697/solve", inputs[i],
                          "{'problem':'boj-1697','output':'4\\n','questions':[{'n':5,'k':17}]}"},
            1);
    static const answer_row rows[] = {
        {"GET /problems/12852/solve?input=10&format=text", NULL, "3\n10 9 3 1"},
        {"POST /problems/1463/solve?format=text", "{'input':10}", "3"},
        {"POST /problems/12761/solve", "2 2 1 20",
         "{'problem':'boj-12761','output':'4\\n','questions':[{'n':1,'k':20,"
         "'moves':['-1','+1','-2','+2','*2'],'min':0,'max':100000}]}"},
        /* The way overshoots to 1,000,002, past the usual wall. */
        {"POST /problems/cf-710e/solve?format=text", "1000001 1 1", "26"},
    };
    expect_answers(rows, COUNT(rows));
}

TEST(a_wrong_input_names_its_value_and_range)
{
    static const char *const rows[][3] = {
        {"1697", "5", "ends before K, a whole number from 0 to 100000"},
        {"1697", "5 100001", "'name':'K','value':'100001','min':0,'max':100000"},
        {"1697", "5 1,000", "K must be a whole number"},
        {"1697", "5 17 3", "should end after K"},
        {"16953", "7 7",
         "B must be a whole number from 8 to 1000000000, not \\'7\\'; it must be above A"},
        {"5014", "10 1 11 2 1", "G must be a whole number from 1 to 10"},
        {"agc044-a", "11", "T must be a whole number from 1 to 10"},
        {"agc044-a", "2\n1 1 1 1 1\n1 1 0 1 1", "case 2: B must be"},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        expect_problems(&(problem_row){text_of("POST /problems/%s/solve", rows[i][0]), rows[i][1],
                                       400, "invalid_value", "input", rows[i][2]},
                        1);
    static const problem_row others[] = {
        {"GET /problems/1", NULL, 404, "not_found", NULL, "/problems lists"},
        {"POST /problems/991/solve", "1 2", 404, "not_found", NULL, "/problems lists"},
        {"GET /problems/1697/solve", NULL, 400, "missing_member", "input", "missing"},
        {"POST /problems/1697/check", "input=5+17", 400, "missing_member", "output", "missing"},
        {"POST /problems/1697/check", "5 17", 400, "malformed_request", NULL, "input and output"},
    };
    expect_problems(others, COUNT(others));
}

TEST(a_verdict_speaks_in_the_problems_terms)
{
    static const char *const rows[][3] = {
        {"13549", "4 6&output=2",
         "time: wrong_value: the least time is 1, not 2; 1 is possible, by 4 3 6"},
        {"1697", "100 3&output=-1",
         "time: wrong_value: the least time is 97, not -1; 97 is possible, by 100 99 ... 3"},
        {"16953", "100 40021&output=4",
         "time: wrong_value: the right number is 5, not 4 (the fewest moves, plus 1)"},
        {"16953", "4 42&output=0",
         "time: wrong_value: 42 cannot be reached, so the output is -1, not 0"},
        {"5014", "100 2 1 1 0&output=use%0D%0Athe  stairs", "correct"},
        {"5014", "100 2 1 1 0&output=-1",
         "time: wrong_value: 1 cannot be reached, so the output is use the stairs, not -1"},
        {"5014", "100 2 1 1 0&output=Use the stairs",
         "time: unreadable: 'Use' is not a whole number in plain digits, or 'use the stairs'"},
        {"17071", "17 5&output=5",
         "time: wrong_value: the least time is 4, not 5; 4 is possible, by meeting at 15"},
        {"17071", "1 500000&output=null",
         "time: unreadable: 'null' is not a whole number in plain digits"},
        {"1697", "5 17&output=04", "time: unreadable: '04' is not a whole number in plain digits"},
        {"1697", "5 17&output=4%00",
         "time: unreadable: '4\\x00' is not a whole number in plain digits, or UTF-8 text"},
        {"1697", "5 17&output=", "time: unreadable: the output ends before the time"},
        {"1697", "5 17&", "time: unreadable: the output ends before the time"},
        {"13913", "5 17&output=4 5 10 9 18 17", "correct"},
        {"12852", "10&output=3 10 5 4 2 1",
         "path: not_shortest at index 1: the path takes 4 seconds, not 3; no fastest way goes on "
         "from 10 to 5 here"},
        {"agc044-a", "2 1 1 1 1 1 2 1 1 1 1&output=1 1",
         "time: wrong_value: case 2: the least time is 2, not 1"},
        {"agc044-a", "1 1 1 1 1 1&output=1 2",
         "time: unreadable: case 1: the output should end after the time, but '2' follows"},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        expect_answers(&(answer_row){text_of("POST /problems/%s/check?format=text", rows[i][0]),
                                     text_of("input=%s", rows[i][1]), rows[i][2]},
                       1);
    ask("POST /problems/13549/check", "{'input':'4 6','output':'2'}");
    expect_text(user.body, "{'problem':'boj-13549','correct':false,'expected':'1\\n','faults':[");
    expect_text(user.body, "'reason':'too_high','expected':1,'claimed':2,'way':'4 3 6'}");
}
