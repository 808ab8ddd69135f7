/* hs_solve_any and hs_table_any, against known answers and independent searches. */
#include <string.h>

#include "ball.h"
#include "fixture.h"
#include "tests/support/cases.h"

TEST_CASE(open_line, make_solver, free_solver)

#define TOP HS_MAX_POSITION

enum {
    LOW_TOP = (1 << 20) - 1 /* where the full search stops on a long line */
};

static hs_answer solve_any(const hs_rules *rules, int64_t n, int64_t k)
{
    hs_answer answer;
    hs_status status = hs_solve_any(solver, rules, n, k, &answer);
    EXPECT(status == HS_OK, PAIR ": %s", n, k, hs_status_text(status));
    return answer;
}

static int refused;

static void expect_known_answer(const cJSON *line)
{
    hs_rules rules = {.max = HS_MAX_WALL};
    const cJSON *move = NULL;
    cJSON_ArrayForEach(move, cJSON_GetObjectItem(line, "moves"))
        hs_move_parse(move->valuestring, strlen(move->valuestring), &rules.moves[rules.count++]);
    const int64_t n = integer_in(line, "n");
    const int64_t k = integer_in(line, "k");
    hs_answer answer;
    const hs_status status = hs_solve_any(solver, &rules, n, k, &answer);
    const hs_status refusal = hs_max(n, k) > HS_MAX_LINE ? HS_SEARCH_TOO_LARGE : HS_NEEDS_WALL;
    EXPECT(status == HS_OK || status == refusal, PAIR, n, k);
    refused += status != HS_OK;
    if (status != HS_OK || !cJSON_HasObjectItem(line, "time"))
        return;
    EXPECT(answer.time == integer_in(line, "time"), "wrong time from " PAIR, n, k);
    const int64_t ways = answer.ways < INT64_C(1) << 53 ? answer.ways : HS_NONE;
    EXPECT(ways == integer_in(line, "ways"), "wrong ways from " PAIR, n, k);
}

TEST(known_answers_match_and_few_questions_are_refused)
{
    ck_assert_int_eq(cases_visit("open-line", expect_known_answer), 600);
    ck_assert_int_le(refused, 16);
}

enum {
    FAR_PAIRS_PER_SIZE = 12
};

static int far_pairs_seen, refused_by_size[5];

static void expect_far_pair(const cJSON *line)
{
    refused = 0;
    expect_known_answer(line);
    refused_by_size[far_pairs_seen++ / FAR_PAIRS_PER_SIZE] += refused;
}

/* docs/algorithm.md gives these counts. */
TEST(far_pairs_match_or_are_refused)
{
    static const int counts[COUNT(refused_by_size)] = {1, 10, 12, 12, 9};
    ck_assert_int_eq(cases_visit("far-pairs", expect_far_pair), FAR_PAIRS_PER_SIZE * COUNT(counts));
    for (size_t i = 0; i < COUNT(counts); i++)
        ck_assert_int_le(refused_by_size[i], counts[i]);
}

TEST(steps_of_1_with_small_multipliers_reach_far)
{
    uint64_t seed = 7;
    for (int i = 0; i < 100; i++) {
        hs_rules rules = rules_of("-1 +1", 0, HS_MAX_WALL);
        for (int32_t factor = 1; rules.count <= 2 + (size_t)i % 3;) {
            factor += 1 + (int32_t)random_up_to(&seed, 2);
            rules.moves[rules.count++] = (hs_move){'*', factor, 0, 1};
        }
        const int64_t n = random_up_to(&seed, 99);
        ck_assert_int_gt(solve_any(&rules, n, TOP - random_up_to(&seed, TOP / 10)).time, 0);
    }
}

TEST(the_classic_rules_have_the_open_line)
{
    ck_assert_int_eq(hs_rules_check(NULL, &(size_t){0}), HS_OK);
    hs_rules rules = *hs_classic_rules();
    rules.moves[2].operand = 6;
    ck_assert_int_eq(hs_rules_check(&rules, &(size_t){0}), HS_OK);
    ck_assert_int_eq(solve_any(&rules, 166667, 1000000).time, 3);
}

static hs_move random_move(uint64_t *seed, int64_t largest)
{
    hs_move move = {.op = "+-*/"[random_up_to(seed, 3)]};
    const bool is_stride = move.op == '+' || move.op == '-';
    move.operand = (int32_t)(is_stride ? 1 + random_up_to(seed, largest)
                                       : 2 + random_up_to(seed, largest / 2));
    if (move.op == '*' && random_up_to(seed, 1))
        move.addend = (int32_t)(random_up_to(seed, 2 * largest) - largest);
    move.cost = random_up_to(seed, 1) ? 1 : (int32_t)random_up_to(seed, 4);
    return move;
}

static hs_rules random_rules(uint64_t *seed, int64_t largest, int64_t min, int64_t max)
{
    hs_rules rules = {.min = min, .max = max};
    do {
        rules.count = 2 + (size_t)random_up_to(seed, 3);
        for (size_t i = 0; i < rules.count; i++)
            rules.moves[i] = random_move(seed, largest);
    } while (hs_rules_check(&rules, &(size_t){0}) != HS_OK);
    return rules;
}

TEST(short_lines_match_the_oracle_in_ways_order_and_verdicts)
{
    uint64_t seed = 1;
    for (int i = 0; i < 1500; i++) {
        const int64_t min = random_up_to(&seed, 1) * random_up_to(&seed, 30);
        const hs_rules rules = random_rules(&seed, 7, min, min + 1 + random_up_to(&seed, 150));
        const oracle *truth = oracle_to(&rules, random_position(&seed, &rules));
        const int64_t n = random_position(&seed, &rules);
        expect_oracle(truth, n, solve_any(&rules, n, truth->k), 20);
        for (int path = 0; path < 4 && truth->time[n] != HS_NONE; path++)
            expect_verdict(truth, n, &seed);
    }
}

/* Adds up the first way, so that two ways that differ give different sums. */
static uint64_t digest_of_first_way(hs_answer answer)
{
    const hs_way way = answer.ways > 0 ? way_at(0) : (hs_way){0};
    uint64_t digest = 0;
    for (size_t i = 0; i < way.run_count; i++)
        digest = (digest * 31 + (uint64_t)way.runs[i].to) * 31 + way.runs[i].move;
    return digest;
}

static void expect_full_to_agree(const hs_rules *rules, int64_t n, int64_t k)
{
    hs_answer usual;
    hs_answer full;
    if (hs_solve_any(solver, rules, n, k, &usual) != HS_OK)
        return;
    const uint64_t digest = digest_of_first_way(usual);
    EXPECT(hs_solve_full(solver, rules, n, k, &full) == HS_OK, "refused from " PAIR, n, k);
    EXPECT(full.time == usual.time && full.ways == usual.ways, PAIR, n, k);
    EXPECT(digest_of_first_way(full) == digest, "another way from " PAIR, n, k);
}

TEST(full_answers_whatever_auto_does_on_the_open_line)
{
    uint64_t seed = 4;
    for (int i = 0; i < 120; i++) {
        const hs_rules rules = random_rules(&seed, i % 4 ? 9 : 9999, 0, HS_MAX_WALL);
        const int64_t last = i % 3 ? 100 : 100000;
        const int64_t n = random_up_to(&seed, last);
        expect_full_to_agree(&rules, n, random_up_to(&seed, last));
    }
}

TEST(long_walks_match_the_oracle_on_a_far_longer_line)
{
    static const char *const lists[] = {"+3 -2 *2",       "/2 -3 +5",       "+5 -3",
                                        "+7:2 -4:3 /3:9", "+900 -701 *3-5", "-1:5 +2 *2-4000:0"};
    uint64_t seed = 5;
    for (size_t i = 0; i < 2 * COUNT(lists); i++) {
        const int64_t min = i % COUNT(lists) == 5 ? 4000 : 0;
        hs_rules rules = rules_of(lists[i % COUNT(lists)], min, 90000);
        const oracle *truth = oracle_to(&rules, min + random_up_to(&seed, 9000));
        rules.max = HS_MAX_WALL;
        for (int tries = 0; tries < 20; tries++) {
            const int64_t n = min + random_up_to(&seed, 9000);
            hs_answer answer;
            EXPECT(hs_solve_full(solver, &rules, n, truth->k, &answer) == HS_OK, PAIR, n, truth->k);
            expect_oracle(truth, n, answer, answer.ways < HS_MANY ? 2 : 0);
            expect_oracle(truth, n, solve_any(&rules, n, truth->k), answer.ways < HS_MANY ? 2 : 0);
        }
    }
}

static void expect_ball(ball *truth, int target)
{
    const int64_t n = truth->positions[0];
    const int64_t k = truth->positions[target];
    const hs_answer found = solve_any(&truth->rules, n, k);
    const hs_answer right = ball_aim(truth, target);
    EXPECT(found.time == right.time && found.ways == right.ways, PAIR, n, k);
    for (int64_t index = 0; index < found.ways && index < 20; index++)
        EXPECT(ball_rank(truth, way_at(index)) == index, "out of order from " PAIR, n, k);
}

/* Each wall is either close to n or as far as it can be. */
static hs_rules random_rules_around(uint64_t *seed, int64_t largest, int64_t n)
{
    const int64_t min = random_up_to(seed, 2) ? 0 : n - random_up_to(seed, n < 99 ? n : 99);
    const int64_t max = random_up_to(seed, 2) ? HS_MAX_WALL : n + random_up_to(seed, 99);
    return random_rules(seed, largest, min, max);
}

TEST(long_lines_match_a_plain_search_up_to_where_moves_overflow)
{
    static const int64_t starts[] = {50, HS_MAX_LINE, LOW_TOP, TOP / 3, TOP};
    static ball truth;
    uint64_t seed = 2;
    int asked = 0;
    for (size_t i = 0; i < 500; i++) {
        const int64_t n = starts[i % COUNT(starts)] - random_up_to(&seed, 50);
        const hs_rules rules = random_rules_around(&seed, i % 3 ? 9 : 999999, n);
        ball_grow(&truth, &rules, n);
        for (int tries = 0; tries < 6 && truth.settled > 0; tries++) {
            const int target = (int)random_up_to(&seed, (int64_t)truth.settled - 1);
            if (truth.positions[target] > TOP)
                continue;
            asked++;
            expect_ball(&truth, target);
        }
        const int64_t other = n > rules.min ? n - 1 : n;
        if (truth.is_whole && ball_find(&truth, other) < 0)
            EXPECT(solve_any(&rules, n, other).time == HS_NONE, PAIR, n, other);
    }
    ck_assert_int_gt(asked, 2000);
}

TEST(a_table_is_true_of_the_long_line_or_is_refused)
{
    static ball truth;
    uint64_t seed = 3;
    int cells = 0;
    for (int i = 0; i < 150; i++) {
        const int64_t n = (i % 2 ? HS_MAX_LINE : 60) - random_up_to(&seed, 50);
        const hs_rules rules = random_rules(&seed, i % 4 == 1 ? 99999 : 9, 0, HS_MAX_WALL);
        ball_grow(&truth, &rules, n);
        const int target = (int)random_up_to(&seed, (int64_t)truth.count - 1) / 8;
        const int64_t x = truth.positions[target];
        if (target >= (int)truth.settled || x > HS_MAX_LINE ||
            hs_table_any(solver, &rules, n, x, x) != HS_OK)
            continue;
        hs_cell cell;
        ck_assert_int_eq(hs_table_cell(solver, x, &cell), HS_OK);
        const hs_answer right = ball_aim(&truth, target);
        EXPECT(cell.time == right.time && cell.ways == right.ways, PAIR, n, x);
        cells++;
    }
    ck_assert_int_gt(cells, 50);
}

/* From n, one way goes up by 50,000 and down by 50,001, and another takes one step down. */
static hs_status search_step_down(const char *moves, int64_t n, hs_answer *answer)
{
    const hs_rules rules = rules_of(moves, n - 2, HS_MAX_WALL);
    return solve_by_whole_line(solver, &rules, n, n - 1, answer);
}

TEST(the_proof_fails_on_a_way_that_leaves_by_one_position_or_ties)
{
    const int64_t staying = LOW_TOP - 50000;
    hs_answer answer;
    ck_assert_int_eq(search_step_down("+50000 -50001 -1:3", staying, &answer), HS_OK);
    ck_assert_int_eq(answer.time, 2);
    ck_assert_int_eq(search_step_down("+50000 -50001 -1:3", staying + 1, &answer), HS_GAVE_UP);
    ck_assert_int_eq(search_step_down("+50000 -50001 -1:2", staying + 1, &answer), HS_GAVE_UP);
    ck_assert_int_eq(search_step_down("+50000 -50001:2 -1:2", staying + 1, &answer), HS_OK);
    ck_assert_int_eq(answer.ways, 1);
}

TEST(a_way_that_leaves_a_million_by_one_position_counts)
{
    static const int64_t starts[] = {HS_MAX_LINE - 49999, LOW_TOP - 49999};
    for (size_t i = 0; i < COUNT(starts); i++) {
        const int64_t n = starts[i];
        hs_rules rules = rules_of("+50000 -50001 -1:2", n - 2, HS_MAX_WALL);
        hs_answer answer;
        ck_assert_int_eq(solve_any(&rules, n, n - 1).ways, 2);
        ck_assert_int_eq(hs_solve_full(solver, &rules, n, n - 1, &answer), HS_OK);
        ck_assert_int_eq(answer.ways, 2);
        rules.max = n + 49999;
        ck_assert_int_eq(solve_any(&rules, n, n - 1).ways, 1);
    }
}

TEST(remainders_rule_out_only_what_cannot_be_reached)
{
    const hs_rules odd_stays_odd = rules_of("+2 -4 *3", 0, HS_MAX_WALL);
    ck_assert_int_eq(solve_any(&odd_stays_odd, 1, TOP).time, HS_NONE);
    const hs_rules halving_mixes = rules_of("+4 -4 /2", 0, HS_MAX_WALL);
    ck_assert_int_eq(solve_any(&halving_mixes, 8, 3).time, 3);
}

TEST(a_limit_on_work_stops_every_search_soon_after)
{
    static const char *const moves[] = {"+7 -5", "+618034 -381967", "*2 *2-999983", "*5+1 /2 -3:0"};
    hs_limit_work(solver, 5000);
    for (size_t i = 0; i < COUNT(moves); i++) {
        const hs_rules rules = rules_of(moves[i], 0, HS_MAX_LINE);
        hs_answer answer;
        ck_assert_int_eq(hs_solve_any(solver, &rules, 2, 999001, &answer), HS_TOO_MUCH_WORK);
        ck_assert_int_lt(hs_last_work(solver), 20000);
    }
}

/* Sixteen moves at different costs make the costliest search. */
static hs_rules costliest_rules(uint64_t *seed, const char *ops, int64_t max)
{
    hs_rules rules = {.count = HS_MAX_MOVES, .max = max};
    for (size_t i = 0; i < rules.count; i++) {
        const char op = ops[i % strlen(ops)];
        const int64_t operand = strchr("+-", op) ? 3000 + random_up_to(seed, 92000) : 2 + (int)i;
        rules.moves[i] = (hs_move){op, (int32_t)operand, 0, 100 + (int32_t)random_up_to(seed, 9)};
    }
    return rules;
}

TEST(no_call_goes_far_past_the_bound_and_a_short_line_is_answered_within_it)
{
    static const char *const mixes[] = {"+-", "+-*/"};
    const int64_t most = HS_MAX_WORK + HS_MAX_WORK / 50;
    uint64_t seed = 6;
    for (size_t i = 0; i < 2 * COUNT(mixes); i++) {
        const bool is_short = i % 2;
        const hs_rules rules =
            costliest_rules(&seed, mixes[i / 2], is_short ? HS_MAX_LINE : HS_MAX_WALL);
        hs_status status = hs_table_any(solver, &rules, 7, 0, HS_MAX_LINE);
        EXPECT(status == HS_OK || (status == HS_NEEDS_WALL && !is_short), "table %zu", i);
        ck_assert_int_le(hs_last_work(solver), most);
        status = hs_solve_full(solver, &rules, 7, HS_MAX_LINE - 1, &(hs_answer){0});
        EXPECT(status == HS_OK || (status == HS_NEEDS_WALL && !is_short), "pair %zu", i);
        ck_assert_int_le(hs_last_work(solver), most);
    }
}

/* The proof starts from half a million positions here, and finds its target among the first. */
TEST(starts_that_are_never_visited_are_no_work)
{
    hs_rules rules = rules_of("+1000000:2 /1000000 /2", 0, HS_MAX_WALL);
    while (rules.count < HS_MAX_MOVES) {
        rules.moves[rules.count] = (hs_move){'*', 999999, (int32_t)rules.count, 3};
        rules.count++;
    }
    solve_by_whole_line(solver, &rules, 999999, 999999, &(hs_answer){0});
    ck_assert_int_lt(hs_last_work(solver), HS_MAX_WORK / 4);
}

/* Multiples of a Fibonacci number share the top bits of a golden-ratio hash. */
TEST(chosen_addends_cost_no_more_work_than_others)
{
    int64_t work[2];
    for (size_t i = 0; i < 2; i++) {
        hs_rules rules = {.count = 2, .max = HS_MAX_WALL};
        rules.moves[0] = (hs_move){'+', i ? 832040 : 832001, 0, 1};
        rules.moves[1] = (hs_move){'*', 1000000, 1, 1000000};
        solve_any(&rules, 0, (int64_t)rules.moves[0].operand * 20000);
        work[i] = hs_last_work(solver);
    }
    ck_assert_int_lt(work[1], 2 * work[0]);
}

TEST(stops_that_are_never_settled_count_as_work)
{
    const hs_rules rules = rules_of(
        "-1 +1:12088 *2 *4+212286 *3-1 *4+784:3 *12-11985 *3 *11+45773 *40 *8-7629 *7-27 *11", 0,
        HS_MAX_WALL);
    hs_answer answer;
    ck_assert_int_eq(solve_by_jumps(solver, &rules, 0, 61835523640300, HS_MOST_STOPS, &answer),
                     HS_GAVE_UP);
    ck_assert_int_gt(hs_last_work(solver), INT64_C(12) * HS_MOST_STOPS);
}
