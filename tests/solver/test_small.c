/* Small questions with ordinary moves. docs/algorithm.md gives the counts of refusals. */
#include "fixture.h"

TEST_CASE(small, make_solver, free_solver)

enum {
    MULTIPLIES = 1,
    DIVIDES = 2,
    BOTH = MULTIPLIES | DIVIDES,

    LAST_CELL = 100,
    ORACLE_WALL = 6000
};

static void add_one_or_two(hs_rules *rules, uint64_t *seed, const char ops[2], int64_t most_cost)
{
    const int64_t least = ops[0] == '+' ? 1 : 2;
    for (int64_t left = random_up_to(seed, 1); left >= 0; left--) {
        hs_move *move = &rules->moves[rules->count++];
        *move = (hs_move){.op = ops[random_up_to(seed, 1)]};
        move->operand = (int32_t)(least + random_up_to(seed, 10 - least));
        move->cost = (int32_t)(1 + random_up_to(seed, most_cost - 1));
    }
}

/* Every other set has different costs, unless it both multiplies and divides. */
static hs_rules small_rules(uint64_t *seed, int kind)
{
    const int64_t most_cost = kind != BOTH && random_up_to(seed, 1) ? 9 : 1;
    hs_rules rules;
    do {
        rules = (hs_rules){.max = HS_MAX_WALL};
        add_one_or_two(&rules, seed, "+-", most_cost);
        if (kind & MULTIPLIES)
            add_one_or_two(&rules, seed, "**", most_cost);
        if (kind & DIVIDES)
            add_one_or_two(&rules, seed, "//", most_cost);
    } while (hs_rules_check(&rules, NULL) != HS_OK);
    return rules;
}

/* Replays way 0 by the oracle's steps, and returns its highest position. */
static int64_t replay(const hs_rules *rules, int64_t n, int64_t k, int64_t time, int64_t *prev)
{
    const hs_way way = way_at(0);
    int64_t x = n;
    int64_t highest = n;
    for (const hs_run *run = way.runs; run < way.runs + way.run_count; run++) {
        for (int64_t i = 0; i < run->count && x != HS_NONE; i++) {
            *prev = x;
            x = oracle_step(rules, run->move, x);
            time -= rules->moves[run->move].cost;
            highest = hs_max(highest, x);
        }
    }
    EXPECT(x == k && time == 0, "a bad way from " PAIR, n, k);
    return highest;
}

/* The oracle needs a wall. It can then miss a way, but only one that divides from above the wall.
 */
static void expect_true(const oracle *truth, int kind, int64_t n, hs_answer answer)
{
    hs_rules open = truth->rules;
    open.max = HS_MAX_WALL;
    const bool is_same = answer.time == truth->time[n] && answer.ways == truth->ways[n];
    if (answer.time == HS_NONE || kind != BOTH) {
        EXPECT(is_same, "wrong from " PAIR, n, truth->k);
        return;
    }
    const int64_t highest = replay(&open, n, truth->k, answer.time, &(int64_t){0});
    if (answer.time == truth->time[n])
        EXPECT(answer.ways >= truth->ways[n], "too few ways from " PAIR, n, truth->k);
    else
        EXPECT(highest > ORACLE_WALL && (truth->time[n] == HS_NONE || answer.time < truth->time[n]),
               "wrong time from " PAIR, n, truth->k);
}

/* Asks 2,000 questions, with ten starts for each set of rules. */
static int refused_small_pairs(int kind)
{
    uint64_t seed = (uint64_t)kind;
    int refused = 0;
    int out_of_reach = 0;
    for (int i = 0; i < 200; i++) {
        const hs_rules rules = small_rules(&seed, kind);
        hs_rules walled = rules;
        walled.max = ORACLE_WALL;
        const oracle *truth = oracle_to(&walled, random_up_to(&seed, LAST_CELL));
        for (int start = 0; start < 10; start++) {
            const int64_t n = random_up_to(&seed, LAST_CELL);
            hs_answer answer = {0};
            if (hs_solve_any(solver, &rules, n, truth->k, &answer) == HS_OK)
                expect_true(truth, kind, n, answer);
            else
                refused++;
            out_of_reach += answer.time == HS_NONE;
        }
    }
    ck_assert_int_gt(out_of_reach, 50);
    return refused;
}

TEST(pairs_up_to_100_match_the_oracle)
{
    ck_assert_int_eq(refused_small_pairs(MULTIPLIES), 0);
    ck_assert_int_eq(refused_small_pairs(DIVIDES), 0);
    ck_assert_int_le(refused_small_pairs(BOTH), 4);
}

TEST(no_pair_up_to_100000_is_refused_unless_the_moves_do_both)
{
    uint64_t seed = 4;
    for (int i = 0; i < 1000; i++) {
        const hs_rules rules = small_rules(&seed, i % 2 ? MULTIPLIES : DIVIDES);
        const int64_t n = random_up_to(&seed, 100000);
        const int64_t k = random_up_to(&seed, 100000);
        hs_answer answer;
        EXPECT(hs_solve_any(solver, &rules, n, k, &answer) == HS_OK, "refused from " PAIR, n, k);
        if (answer.time != HS_NONE)
            replay(&rules, n, k, answer.time, &(int64_t){0});
    }
}

static void expect_cells_as_solved(const hs_rules *rules, int kind, int64_t n)
{
    hs_cell cells[LAST_CELL + 1];
    for (int64_t x = 0; x <= LAST_CELL; x++)
        ck_assert_int_eq(hs_table_cell(solver, x, &cells[x]), HS_OK);
    for (int64_t x = 0; x <= LAST_CELL; x++) {
        hs_answer answer;
        EXPECT(hs_solve_any(solver, rules, n, x, &answer) == HS_OK, "refused from " PAIR, n, x);
        EXPECT(cells[x].time == answer.time && cells[x].ways == answer.ways, PAIR, n, x);
        int64_t prev = HS_NONE;
        if (answer.time != HS_NONE)
            replay(rules, n, x, answer.time, &prev);
        EXPECT(kind != BOTH || cells[x].prev == prev, "wrong prev from " PAIR, n, x);
    }
}

static int refused_tables(int kind)
{
    uint64_t seed = 4 + (uint64_t)kind;
    int refused = 0;
    for (int i = 0; i < 200; i++) {
        const hs_rules rules = small_rules(&seed, kind);
        const int64_t n = random_up_to(&seed, LAST_CELL);
        if (hs_table_any(solver, &rules, n, 0, LAST_CELL) == HS_OK)
            expect_cells_as_solved(&rules, kind, n);
        else
            refused++;
    }
    return refused;
}

TEST(tables_to_100_match_their_pairs)
{
    ck_assert_int_eq(refused_tables(MULTIPLIES), 0);
    ck_assert_int_eq(refused_tables(DIVIDES), 0);
    ck_assert_int_le(refused_tables(BOTH), 6);
}
