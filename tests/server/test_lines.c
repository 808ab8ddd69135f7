/* A wrong output is explained by its lines, in the same way on /check and for a named problem. */
#include "fixture.h"

TEST_CASE(lines, start_server, stop_server)

enum {
    LONGEST_OUTPUT = 2000
};

/* Returns the faults to delete. The body's line breaks must be written as in JSON. */
static cJSON *faults_of(const char *request, const char *input, const char *output)
{
    char body[2 * LONGEST_OUTPUT];
    if (input)
        snprintf(body, sizeof body, "{'input':'%s','output':'%s'}", input, output);
    else
        snprintf(body, sizeof body, "{'output':'%s'}", output);
    cJSON *verdict = ask_json(request, body);
    cJSON *faults = cJSON_DetachItemFromObject(verdict, "faults");
    cJSON_Delete(verdict);
    return faults;
}

static void expect_one_fault(const char *request, const char *input, const char *output,
                             const char *part)
{
    cJSON *faults = faults_of(request, input, output);
    EXPECT(cJSON_GetArraySize(faults) == 1, "%s: %s", output, user.body);
    expect_text(user.body, part);
    cJSON_Delete(faults);
}

TEST(one_output_has_one_fault_on_both_routes)
{
    static const struct {
        int problem, n, k;
        const char *output, *part;
    } rows[] = {
        {13913, 5, 17, "5 17\\n4\\n[5, 10, 9, 18, 17]", "'reason':'echoed_input','word':'5 17'"},
        {13913, 5, 17, "5 17\\n4\\n17 16 8 4 5", "echoed_input"},
        {13913, 5, 17, "5\\r\\n17\\r\\n\\r\\n4\\r\\n17 16 8 4 5\\r\\n", "echoed_input"},
        {13913, 5, 17, "5 17\\n4\\n5 10 9 18 17", "echoed_input"},
        {12851, 5, 17, "5 17\\n4", "echoed_input"},
        {12851, 5, 17, "5 17\\n4 2", "echoed_input"},
        {12851, 5, 17, "5 17\\n4 3", "echoed_input"},
        {1697, 5, 17, "5 17\\n4\\nProcess finished with exit code 0", "echoed_input"},
        {13913, 5, 17, "5 10 9 18 17", "the time is missing; the lines"},
        {13913, 2, 8, "2\\n8 4 2", "the path starts at 8"},
        {12851, 1, 2, "1\\n2\\nelapsed 3", "'reason':'goes_on','word':'elapsed 3'"},
        {1697, 5, 17, "4\\nvisited 4", "'reason':'goes_on','word':'visited 4'"},
        {13913, 0, 0, "0\\n0 0", "no move leads from 0 to 0"},
        {13913, 5, 17, "4 5 10 9 18 17\\n3", "'reason':'goes_on','word':'3'"},
        {12851, 5, 17, "7\\n4 2", "'reason':'text_before','word':'7'"},
        {1697, 5, 17, "5\\ndebug: queue size 4\\n4", "ends as a right one would"},
        {1697, 5, 17, "Answer: 4", "'reason':'not_a_number','word':'Answer:'"},
        {1697, 5, 17, "04", "not_a_number"},
        {12851, 5, 17, "4", "ends_early"},
        {13913, 5, 17, "4\\n5 4 5 4 8 16 17", "detour"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        const int id = rows[i].problem;
        const char *fields = id == 1697 ? "time" : id == 12851 ? "time,ways" : "time,path";
        expect_one_fault(text_of("POST /check?n=%d&k=%d&fields=%s", rows[i].n, rows[i].k, fields),
                         NULL, rows[i].output, rows[i].part);
        expect_one_fault(text_of("POST /problems/%d/check", id),
                         text_of("%d %d", rows[i].n, rows[i].k), rows[i].output, rows[i].part);
    }
}

TEST(a_phrase_and_several_cases_are_explained_too)
{
    static const char cases[] = "2 11 1 2 4 8 32 10 8 5 4";
    expect_one_fault("POST /problems/5014/check", "9 1 2 0 0", "so\\nuse the stairs",
                     "'reason':'text_before','word':'so'");
    expect_one_fault("POST /problems/agc044-a/check", cases, "2\\n20 26",
                     "'reason':'text_before','word':'2'");
    expect_one_fault("POST /problems/agc044-a/check", cases, "26", "case 1: the time is missing");
}

/* Asks about a right output after each way of spoiling its lines. */
typedef struct {
    const char *request;
    const char *input; /* as a member, or NULL on /check */
    char typed[LONGEST_OUTPUT], right[LONGEST_OUTPUT];
} subject;

/* Writes line breaks as JSON does, and leaves one line out unless `dropped` is past the last. */
static const char *escaped(const char *text, size_t dropped)
{
    static char copies[2][LONGEST_OUTPUT];
    static size_t turn;
    char *copy = copies[turn++ % 2];
    size_t length = 0;
    for (size_t line = 0; *text; line++) {
        const int width = (int)strcspn(text, "\n");
        if (line != dropped)
            length +=
                (size_t)snprintf(copy + length, LONGEST_OUTPUT - length, "%.*s\\n", width, text);
        text += width + (text[width] == '\n');
    }
    copy[length] = '\0';
    return copy;
}

/* Such an output may still be right, as when all that follows a -1 is left out. */
static void expect_no_value_blamed(const subject *self, const char *before, size_t dropped,
                                   const char *after)
{
    char output[LONGEST_OUTPUT];
    snprintf(output, sizeof output, "%s%s%s", escaped(before, SIZE_MAX),
             escaped(self->right, dropped), after);
    cJSON *faults = faults_of(self->request, self->input, output);
    const cJSON *fault = NULL;
    cJSON_ArrayForEach(fault, faults)
        EXPECT(strcmp(cJSON_GetObjectItem(fault, "code")->valuestring, "unreadable") == 0,
               "%s %s: %s got %s", self->request, self->typed, output, user.body);
    EXPECT(cJSON_GetArraySize(faults) == 1 || (dropped != SIZE_MAX && self->right[0] == '-'),
           "%s %s: %s got %s", self->request, self->typed, output, user.body);
    cJSON_Delete(faults);
}

static void spoil(const subject *self, uint64_t *seed)
{
    static const char *const texts[] = {"debug", "visited 4", "7", "3 1", "-1", "0 0 0"};
    const char *text = texts[random_up_to(seed, COUNT(texts) - 1)];
    expect_no_value_blamed(self, self->typed, SIZE_MAX, "");
    expect_no_value_blamed(self, self->typed, SIZE_MAX, text);
    expect_no_value_blamed(self, text, SIZE_MAX, "");
    expect_no_value_blamed(self, "", SIZE_MAX, text);
    size_t line = 0;
    for (const char *end = self->right; (end = strchr(end, '\n')); end++)
        expect_no_value_blamed(self, "", line++, "");
}

TEST(no_value_that_was_printed_rightly_is_called_wrong_on_check)
{
    static const char *const fields[] = {"time", "time,ways", "time,path", "time,ways,path"};
    static const char *const moves[] = {"", "", "*2,%2B3", "-1,%2B1,*2:0"};
    uint64_t seed = 1;
    for (size_t i = 0; i < 400; i++) {
        const int64_t n = random_up_to(&seed, i % 3 ? 6 : 60);
        const int64_t k = random_up_to(&seed, i % 3 ? 6 : 60);
        char question[200];
        char request[240];
        snprintf(question, sizeof question, "n=%" PRId64 "&k=%" PRId64 "&fields=%s&moves=%s", n, k,
                 fields[i % 4], moves[i / 4 % 4]);
        snprintf(request, sizeof request, "POST /check?%s", question);
        subject each = {.request = request};
        snprintf(each.typed, sizeof each.typed, "%" PRId64 " %" PRId64, n, k);
        ck_assert_int_eq(ask(text_of("GET /solve?format=text&%s", question), NULL), 200);
        snprintf(each.right, sizeof each.right, "%s", user.body);
        spoil(&each, &seed);
    }
}

static void spoil_tests_of(const char *id, uint64_t *seed)
{
    char request[80];
    snprintf(request, sizeof request, "POST /problems/%s/check", id);
    cJSON *listed = ask_json(text_of("GET /problems/%s/tests", id), NULL);
    const cJSON *tests = cJSON_GetObjectItem(listed, "tests");
    for (int i = 0; i < 12; i++) {
        const cJSON *test = cJSON_GetArrayItem(tests, (int)random_up_to(seed, i % 2 ? 25 : 140));
        char input[LONGEST_OUTPUT];
        subject each = {.request = request, .input = input};
        snprintf(each.typed, sizeof each.typed, "%s",
                 cJSON_GetObjectItem(test, "input")->valuestring);
        snprintf(input, sizeof input, "%s", escaped(each.typed, SIZE_MAX));
        ck_assert_int_eq(ask(text_of("POST /problems/%s/solve?format=text", id), each.typed), 200);
        snprintf(each.right, sizeof each.right, "%s", user.body);
        if (user.length < LONGEST_OUTPUT / 4)
            spoil(&each, seed);
    }
    cJSON_Delete(listed);
}

TEST(no_value_that_was_printed_rightly_is_called_wrong_for_a_problem)
{
    static const char *const ids[] = {"1697",  "12851", "13913", "12852",   "1463",
                                      "16953", "17071", "5014",  "agc044-a"};
    uint64_t seed = 2;
    for (size_t i = 0; i < COUNT(ids); i++)
        spoil_tests_of(ids[i], &seed);
}
