/* The jump search: against the oracle, the full search, and a recursion past their reach. */
#include <stdlib.h>
#include <string.h>

#include "fixture.h"
#include "rules.h"

TEST_CASE(wide, make_solver, free_solver)

static hs_answer solve_wide(const hs_rules *rules, int64_t n, int64_t k)
{
    hs_answer answer;
    hs_status status = solve_by_jumps(solver, rules, n, k, HS_MOST_STOPS, &answer);
    EXPECT(status == HS_OK, PAIR ": %s", n, k, hs_status_text(status));
    return answer;
}

/* Either step may be missing, jumps may be free, and addends have both signs. */
static hs_rules random_wide_rules(uint64_t *seed, int64_t span, int64_t addends)
{
    for (;;) {
        hs_rules rules = {.count = 1 + (size_t)random_up_to(seed, 4)};
        rules.min = random_up_to(seed, 1) * random_up_to(seed, span / 4);
        rules.max = rules.min + random_up_to(seed, span);
        const char *ops = random_up_to(seed, 2) == 0 ? "+-//" : "+-**";
        int64_t costs = random_up_to(seed, 1) ? 1 : 6;
        for (hs_move *move = rules.moves; move < rules.moves + rules.count; move++) {
            *move = (hs_move){ops[random_up_to(seed, 3)], 1, 0, (int32_t)random_up_to(seed, costs)};
            if (move->op == '*' || move->op == '/')
                move->operand = 2 + (int32_t)random_up_to(seed, 4);
            else
                move->cost += move->cost == 0;
            if (move->op == '*' && random_up_to(seed, 1))
                move->addend = (int32_t)(random_up_to(seed, 2 * addends) - addends);
        }
        if (hs_rules_check(&rules, &(size_t){0}) == HS_OK && hs_rules_are_wide(&rules))
            return rules;
    }
}

TEST(random_rules_match_the_oracle_in_every_way_and_verdict)
{
    uint64_t seed = 27440;
    int seen[HS_NOT_SHORTEST + 1] = {0};
    for (int i = 0; i < 100000; i++) {
        hs_rules rules = random_wide_rules(&seed, 60, i % 2 ? 6 : 70);
        const oracle *truth = oracle_to(&rules, random_position(&seed, &rules));
        int64_t n = random_position(&seed, &rules);
        expect_oracle(truth, n, solve_wide(&rules, n, truth->k), 200);
        seen[expect_verdict(truth, n, &seed)]++;
    }
    ck_assert(seen[HS_CORRECT] > 2000 && seen[HS_ILLEGAL_MOVE] > 2000 &&
              seen[HS_WRONG_END] > 2000 && seen[HS_NOT_SHORTEST] > 2000);
}

static void expect_same_way(hs_solver *other, int64_t index)
{
    hs_way ours = way_at(index);
    hs_way theirs;
    ck_assert_int_eq(hs_way_at(other, index, &theirs), HS_OK);
    EXPECT(ours.length == theirs.length && ours.run_count == theirs.run_count &&
               memcmp(ours.runs, theirs.runs, ours.run_count * sizeof(hs_run)) == 0,
           "way %" PRId64 " differs", index);
}

TEST(long_lines_match_the_full_search)
{
    hs_solver *other = hs_solver_new();
    uint64_t seed = 710;
    for (int i = 0; i < 1500; i++) {
        hs_rules rules = random_wide_rules(&seed, i % 50 ? 20000 : 750000, i % 3 ? 9 : 9000);
        int64_t n = rules.min + (random_position(&seed, &rules) - rules.min) / (i % 2 ? 1 : 300);
        int64_t k = rules.min + (random_position(&seed, &rules) - rules.min) / (i % 2 ? 300 : 1);
        hs_answer full;
        hs_answer wide = solve_wide(&rules, n, k);
        EXPECT(solve_by_whole_line(other, &rules, n, k, &full) == HS_OK, "round %d", i);
        EXPECT(wide.time == full.time && wide.ways == full.ways, "round %d", i);
        for (int turn = 0; turn < 4 && wide.ways > 0; turn++)
            expect_same_way(other, turn == 0 ? 0 : random_up_to(&seed, wide.ways - 1));
    }
    hs_solver_free(other);
}

typedef struct {
    const hs_rules *rules; /* -1, +1, then multipliers without addends */
    int64_t n;
    int64_t targets[1 << 18];
    hs_answer answers[1 << 18];
} memo;

static int64_t walk_time(const hs_rules *rules, int64_t from, int64_t to)
{
    int64_t time = 0;
    bool is_long = __builtin_mul_overflow(llabs(to - from), rules->moves[from < to].cost, &time);
    return is_long || time > INT64_MAX / 2 ? INT64_MAX / 2 : time;
}

/* By the last multiplication, which may land up to two multiples away on either side. */
// NOLINTNEXTLINE(misc-no-recursion): under 100 deep
static hs_answer recurse(memo *known, int64_t k)
{
    size_t slot = (size_t)((uint64_t)k * UINT64_C(0xff51afd7ed558ccd) >> 46);
    for (; known->answers[slot].ways != 0; slot = (slot + 1) % COUNT(known->targets))
        if (known->targets[slot] == k)
            return known->answers[slot];
    hs_answer best = {walk_time(known->rules, known->n, k), 1};
    for (size_t i = 2; i < known->rules->count; i++) {
        const hs_move *move = &known->rules->moves[i];
        for (int64_t x = k / move->operand - 1; x <= k / move->operand + 2; x++) {
            if (x < 1 || x >= k)
                continue;
            hs_answer offer = recurse(known, x);
            offer.time += move->cost + walk_time(known->rules, x * move->operand, k);
            best.ways = offer.time < best.time ? 0 : best.ways;
            best.time = offer.time < best.time ? offer.time : best.time;
            best.ways += offer.time == best.time ? offer.ways : 0;
        }
    }
    while (known->answers[slot].ways != 0)
        slot = (slot + 1) % COUNT(known->targets);
    known->targets[slot] = k;
    return known->answers[slot] = best;
}

static void expect_replay(const hs_rules *rules, int64_t n, int64_t k, hs_answer answer,
                          int64_t index)
{
    hs_way way = way_at(index);
    int64_t time = 0;
    for (const hs_run *run = way.runs; run < way.runs + way.run_count; run++) {
        const hs_move *move = &rules->moves[run->move];
        if (move->operand == 1)
            n += move->op == '+' ? run->count : -run->count;
        for (int64_t i = 0; move->operand > 1 && i < run->count; i++)
            n = oracle_step(rules, run->move, n);
        time += run->count * move->cost;
        EXPECT(n == run->to && n >= 0, "a bad run on the way to %" PRId64, k);
    }
    EXPECT(n == k && time == answer.time, "a bad way to %" PRId64, k);
}

static void expect_answer(const hs_rules *rules, int64_t n, int64_t k, hs_answer expected)
{
    hs_answer answer = solve_wide(rules, n, k);
    EXPECT(answer.time == expected.time && answer.ways == expected.ways, PAIR, n, k);
    for (int64_t i = 0; i < 20; i++)
        expect_replay(rules, n, k, answer,
                      answer.ways <= 20 ? i % answer.ways : answer.ways / 20 * i);
}

TEST(positions_to_the_limit_match_a_recursion_in_both_directions)
{
    static const char *const lists[][2] = {
        {"-1 +1 *2:0", "+1 -1 /2:0"},
        {"-1:5 +1:3 *2:17", "+1:5 -1:3 /2:17"},
        {"-1 +1 *3 *2", "+1 -1 /3 /2"},
        {"-1:900000000 +1:7 *5:4242123 *2:1958532 *3",
         "+1:900000000 -1:7 /5:4242123 /2:1958532 /3"},
        {"-1:2 +1 *1000000 *7:0", "+1:2 -1 /1000000 /7:0"},
    };
    memo *known = malloc(sizeof *known);
    uint64_t seed = 44;
    for (size_t i = 0; i < 100; i++) {
        hs_rules rules = rules_of(lists[i % COUNT(lists)][0], 0, HS_MAX_WALL);
        hs_rules reversed = rules_of(lists[i % COUNT(lists)][1], 0, HS_MAX_WALL);
        int64_t k = HS_MAX_POSITION - random_up_to(&seed, HS_MAX_POSITION >> (i / 2));
        memset(known, 0, sizeof *known);
        known->rules = &rules;
        known->n = random_up_to(&seed, i % 3 ? 9 : 1000000000);
        hs_answer expected = recurse(known, k);
        expect_answer(&rules, known->n, k, expected);
        expect_answer(&reversed, k, known->n, expected);
    }
    free(known);
}

TEST(a_time_past_63_bits_is_told_from_a_target_out_of_reach)
{
    hs_answer answer;
    hs_rules rules = rules_of("+1:1000000000", 0, HS_MAX_WALL);
    ck_assert_int_eq(solve_by_jumps(solver, &rules, 0, HS_MAX_POSITION, 9, &answer),
                     HS_TIME_TOO_LARGE);
    ck_assert_int_eq(solve_by_jumps(solver, &rules, 0, 9223372037, 9, &answer), HS_TIME_TOO_LARGE);
    ck_assert_int_eq(hs_way_at(solver, 0, &(hs_way){0}), HS_NOT_SOLVED);
    ck_assert_int_eq(solve_wide(&rules, 0, 9223372036).time, INT64_C(9223372036000000000));
    ck_assert_int_eq(solve_wide(&rules, HS_MAX_POSITION, 0).time, HS_NONE);
}

TEST(a_search_stops_at_its_limit_and_the_solver_carries_on)
{
    hs_answer answer;
    hs_rules rules = rules_of("-1 +1 *2 *3 *5", 0, HS_MAX_WALL);
    ck_assert_int_eq(solve_by_jumps(solver, &rules, 0, HS_MAX_POSITION - 1, 1000, &answer),
                     HS_GAVE_UP);
    ck_assert_int_eq(solve_wide(&rules, 0, 25).time, 3);
    ck_assert_int_eq(solve_full(NULL, 5, 17).time, 4);
    ck_assert_int_eq(solve_wide(&rules, 0, 125).time, 4);
    ck_assert_int_eq(solve_by_jumps(solver, &rules, 0, HS_MAX_POSITION + 1, 9, &answer),
                     HS_OUT_OF_RANGE);
}

TEST(other_strides_and_mixed_scaling_are_not_wide)
{
    static const char *const lists[] = {"*2 +7", "*3+1 /2", "*2 +1:0", "-1 *1+5", "+1 /1", "/2 -0"};
    for (size_t i = 0; i < COUNT(lists); i++) {
        hs_rules rules = rules_of(lists[i], 0, HS_MAX_WALL);
        ck_assert_msg(!hs_rules_are_wide(&rules), "%s", lists[i]);
    }
}
