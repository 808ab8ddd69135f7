/* /check */
#include "fixture.h"

TEST_CASE(check, start_server, stop_server)

#define ASK "POST /check?n=5&k=17&format=text"

TEST(right_answers_pass_in_any_form)
{
    static const answer_row rows[] = {
        {"POST /check", "{'n':5,'k':17,'time':4,'ways':'2','path':[5,10,'9',18,17]}",
         "{'n':5,'k':17,'correct':true,'expected':{'time':4,'ways':2},'faults':[]}"},
        {ASK, "path=5,4,8,16,17", "correct"},
        {ASK, "path=5&path=4&path=8,16&path=17", "correct"},
        {ASK, "path=5+4+8+16+17", "correct"},
        {ASK "&time=4", "", "correct"},
        {ASK "&fields=time,path", "\ufeff4\r\n5 10 9\t18 17 \r\n\r\n", "correct"},
        {ASK "&fields=ways,time", "2 4", "correct"},
    };
    expect_answers(rows, COUNT(rows));
}

TEST(wrong_answers_get_one_fault_a_field)
{
    static const answer_row rows[] = {
        {"POST /check?n=5&k=17&fields=time,path", "4\n5 10 17\n",
         "{'n':5,'k':17,'correct':false,'expected':{'time':4,'ways':2},'faults':[{'field':'path',"
         "'code':'illegal_move','index':2,'detail':'no move leads from 10 to 17',"
         "'reason':'no_move','from':10,'to':17}]}"},
        {ASK, "{'time':-4,'ways':null,'path':[17,16]}",
         "time: wrong_value: the least time is 4, not -4\n"
         "ways: wrong_value: the number of fastest ways is 2, not null\n"
         "path: wrong_start at index 0: the path starts at 17, not at 5"},
        {ASK, "{'path':[]}", "path: wrong_start at index 0: the path is empty; it starts at 5"},
        {ASK, "{'path':null}", "path: wrong_value: 17 can be reached, so it has a path"},
        {ASK, "path=5,4,8", "path: wrong_end at index 2: the path ends at 8, not at 17"},
        {ASK, "path=5,-1",
         "path: illegal_move at index 1: no move leads from 5 to -1, which is off the line"},
        {ASK, "path=5,10,20,19,18,17",
         "path: not_shortest at index 2: the path takes 5 seconds, not 4; no fastest way goes on "
         "from 10 to 20 here"},
        {ASK "&fields=time", "18446744073709551620",
         "time: wrong_value: the least time is 4, not a number past 63 bits"},
        {ASK "&fields=time,ways", "4\n",
         "ways: unreadable: the output ends before the number of ways"},
        {ASK "&fields=time", "4\n2\n",
         "time: unreadable: the output should end after the time, but '2' follows"},
        {ASK "&fields=time,path", "4.0\n[5, 4]",
         "time: unreadable: '4.0' is not a whole number in plain digits\n"
         "path: unreadable: '[5,' is not a whole number in plain digits"},
        {ASK "&fields=time,path", "debug\n5\n5 10 20 19 18 17",
         "time: unreadable: 'debug' is not a whole number in plain digits"},
        {ASK "&fields=time,ways", "debug\n4\n3",
         "time: unreadable: 'debug' is not a whole number in plain digits"},
        {ASK "&fields=time,ways,path", "5\nways:\n2\n5 4 8 16 17",
         "time: wrong_value: the least time is 4, not 5\n"
         "ways: unreadable: 'ways:' is not a whole number in plain digits"},
    };
    expect_answers(rows, COUNT(rows));
    ask(ASK "&fields=time,path" AS_FORM, "45 4 8 16 17");
    expect_text(user.body, "--data-binary");
}

TEST(bad_requests_are_refused)
{
    static const problem_row rows[] = {
        {ASK, "", 400, "missing_member", NULL, "nothing to check"},
        {ASK, "{'time':'soon'}", 400, "invalid_value", "time", "soon"},
        {ASK, "{'path':[5,4.5]}", 400, "invalid_value", "path", "4.5"},
        {ASK, "{'path':[5,1e17]}", 400, "invalid_value", "path", "quote"},
        {ASK, "{'fields':'time'}", 400, "unknown_member", "fields", "query"},
        {ASK, "4\n5 4 8 16 17", 400, "malformed_request", NULL, "name its fields"},
        {ASK "&fields=path,time", "5", 400, "invalid_value", "fields", "last"},
        {ASK "&fields=runs", "5", 400, "invalid_value", "fields", "time, ways, path;"},
        {ASK "&fields=time&time=4", "4", 400, "duplicate_member", "time", "twice"},
    };
    expect_problems(rows, COUNT(rows));
}

TEST(a_path_of_100001_positions_is_ordinary)
{
    ask("GET /solve?n=100000&k=0", NULL);
    char *json = strdup(user.body);
    ask("POST /check", json);
    expect_text(user.body, "'correct':true");
    ask("GET /solve?n=100000&k=0&format=text", NULL);
    char *text = strdup(user.body);
    strstr(text, " 77 ")[1] = '8';
    ask("POST /check?n=100000&k=0&fields=time,ways,path", text);
    expect_text(user.body, "'code':'illegal_move','index':99923");
    free(json);
    free(text);
}

typedef enum {
    NO_SLIP,
    GREEDY,
    MERGES_ONE_TO_TWO,
    FIRST_ARRIVAL_ONLY,
    FORGETS_ZERO
} slip;

static const char *greedy_doubling(int n, int k)
{
    int time = 0;
    for (; n != k; time++)
        n = n > 0 && 2 * n <= k ? 2 * n : n + (n < k) - (n > k);
    return text_of("%d\n", time);
}

/* The learner's program: it prints time and ways, with one of the usual mistakes. */
static const char *learner_output(int n, int k, slip mistake)
{
    enum {
        SIZE = 64
    };
    int time[SIZE] = {0};
    int ways[SIZE] = {0};
    int queue[SIZE] = {n};
    ways[n] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        int x = queue[head];
        int next[] = {x - 1, x + 1, mistake == MERGES_ONE_TO_TWO && x == 1 ? -1 : 2 * x};
        for (int *y = next; y < next + 3; y++) {
            if (*y < (mistake == FORGETS_ZERO ? 1 : 0) || *y >= SIZE ||
                (mistake == FORGETS_ZERO && x == 0))
                continue;
            if (ways[*y] == 0) {
                time[*y] = time[x] + 1;
                ways[*y] = ways[x];
                queue[tail++] = *y;
            } else if (time[*y] == time[x] + 1 && mistake != FIRST_ARRIVAL_ONLY) {
                ways[*y] += ways[x];
            }
        }
    }
    return text_of("%d\n%d\n", time[k], ways[k]);
}

/* The first pair from `first_n` on that /check faults, or "". */
static const char *first_caught(slip mistake, int first_n)
{
    for (int n = first_n; n <= 20; n++) {
        for (int k = 0; k <= 20; k++) {
            const char *fields = mistake == GREEDY ? "time" : "time,ways";
            const char *output =
                mistake == GREEDY ? greedy_doubling(n, k) : learner_output(n, k, mistake);
            ask(text_of("POST /check?n=%d&k=%d&format=text&fields=%s", n, k, fields), output);
            if (strcmp(user.body, "correct\n") != 0)
                return text_of("%d %d %.17s", n, k, user.body);
        }
    }
    return "";
}

TEST(typical_wrong_solvers_are_caught)
{
    ck_assert_str_eq(first_caught(NO_SLIP, 0), "");
    ck_assert_str_eq(first_caught(GREEDY, 0), "0 6 time: wrong_value");
    ck_assert_str_eq(first_caught(MERGES_ONE_TO_TWO, 0), "0 2 ways: wrong_value");
    ck_assert_str_eq(first_caught(FIRST_ARRIVAL_ONLY, 2), "2 7 ways: wrong_value");
    ck_assert_str_eq(first_caught(FORGETS_ZERO, 0), "0 1 time: wrong_value");
}

TEST(line_ends_are_blamed_only_where_they_can_be_the_cause)
{
    static const char *const rows[][2] = {
        {ASK "&fields=time", "5"},        {ASK "&fields=time", "45"},
        {ASK "&fields=time,ways", "4 1"}, {ASK "&fields=time,path", "4 5 10 17"},
        {"POST /solve", "5 17 3"},        {"POST /batch", "5 x"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        ask(text_of("%s" AS_FORM, rows[i][0]), rows[i][1]);
        ck_assert_msg(!strstr(user.body, "--data-binary") && strcmp(user.body, "correct\n") != 0,
                      "%s", user.body);
    }
    ask(ASK "&fields=time,ways" AS_FORM, "42");
    expect_text(user.body, "--data-binary");
}

TEST(a_path_with_no_spaces_is_told_so)
{
    static const char *const rows[][2] = {
        {"4\n5481617\n", "not at 5; spaces are missing in '5481617'\n"},
        {"4\n5 481617\n", "to 481617; spaces are missing in '481617'\n"},
        {"4\n5 4 8 1617\n", "to 1617; spaces are missing in '1617'\n"},
        {"45481617\n", "not 45481617; spaces are missing in '45481617'\n"},
        {"4\n5 48 17\n", "no move leads from 5 to 48\n"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        ask(ASK "&fields=time,path", rows[i][0]);
        expect_text(user.body, rows[i][1]);
    }
}

TEST(whatever_a_program_printed_is_a_verdict)
{
    static const char outputs[][4] = {"4\0", "\377\3764", "\x1f\x8b", "PK\x03"};
    for (size_t i = 0; i < COUNT(outputs); i++) {
        ck_assert_int_eq(ask_bytes(ASK "&fields=time", outputs[i], sizeof outputs[i]), 200);
        expect_text(user.body, "time: unreadable");
    }
}

TEST(an_output_may_be_a_member)
{
    static const answer_row rows[] = {
        {ASK "&fields=time,path", "{'output':'4\\n5 10 9 18 17\\n'}", "correct"},
        {"POST /check", "{'n':5,'k':17,'format':'text','fields':['time'],'output':4}", "correct"},
        {ASK "&fields=time,ways", "output=4%0A2", "correct"},
        {ASK "&fields=time", "output=4\r\n",
         "time: unreadable: 'output=4' is not a whole number in plain digits"},
        {"POST /check?fields=time&format=text", "output=4&n=5&k=17\n", "correct"},
        {ASK "&fields=time&output=4", "", "correct"},
        {ASK, "fields=time&output=", "time: unreadable: the output ends before the time"},
        {ASK "&fields=time", "{'output':'4\\u0000\\udc80'}",
         "time: unreadable: '4\ufffd\ufffd' is not a whole number in plain digits"},
        {ASK "&fields=time", "{'time':4}",
         "time: unreadable: '{'time':4}' is not a whole number in plain digits"},
    };
    expect_answers(rows, COUNT(rows));
    expect_problems(&(problem_row){ASK, "output=4", 400, "missing_member", "fields", "time,path"},
                    1);
}

TEST(no_ways_may_be_claimed_as_0_or_minus_1_or_null_only_out_of_reach)
{
    static const char *const claims[] = {"{'ways':0}", "{'ways':-1}", "{'ways':null}",
                                         "{'fields':'time,ways,path','output':'-1'}"};
    for (size_t i = 0; i < COUNT(claims); i++) {
        ask("POST /check?n=1&k=2&moves=+2", claims[i]);
        expect_text(user.body, "'correct':true");
        ask("POST /check?n=1&k=3&moves=+2", claims[i]);
        expect_text(user.body, "'correct':false");
    }
}
