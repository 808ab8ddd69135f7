/* Compares the fast searches with the full one on every pair up to LAST.
 *
 *     exhaustive [LAST [THREADS]]
 *
 * One full search from n answers every k. The pruned search is compared in time, ways and path, as
 * runs from k backwards. With a free teleport, it and the jump search are compared in time and
 * ways, and their first ways are replayed. That is slower, so it takes the starts under 1,000 and
 * 9,000 scattered others.
 */
#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/support/one_search.h"

enum {
    BACK,
    FORWARD,
    TELEPORT,
    NO_MOVE,
    MAX_THREADS = 256,
    FREE_STARTS = 10000
};

/* A position's answer from the full search, with the last run of its path. */
typedef struct {
    hs_cell cell;
    size_t move;
    int64_t run_start, run_count;
} entry;

static int64_t last = 100000;
static atomic_int_fast64_t next_start, pairs, differences;

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "exhaustive: could not %s\n", what);
        exit(2);
    }
}

static size_t move_between(int64_t prev, int64_t x)
{
    if (prev == HS_NONE)
        return NO_MOVE;
    if (prev == x + 1)
        return BACK;
    return prev == x - 1 ? FORWARD : TELEPORT;
}

static void extend_run(entry *line, int64_t x)
{
    const entry *prev = &line[line[x].cell.prev];
    bool same = prev->move == line[x].move;
    line[x].run_start = same ? prev->run_start : line[x].cell.prev;
    line[x].run_count = same ? prev->run_count + 1 : 1;
}

/* The line holds last + 2 entries, since a path may pass its target by one. */
static void fill_line(hs_solver *solver, int64_t n, entry *line)
{
    require(hs_table_any(solver, NULL, n, 0, last + 1) == HS_OK, "search");
    for (int64_t x = 0; x <= last + 1; x++) {
        require(hs_table_cell(solver, x, &line[x].cell) == HS_OK, "read a cell");
        line[x].move = move_between(line[x].cell.prev, x);
    }
    for (int64_t x = 0; x <= last + 1; x++)
        if (line[x].move == FORWARD || line[x].move == TELEPORT)
            extend_run(line, x);
    for (int64_t x = last; x >= 0; x--)
        if (line[x].move == BACK)
            extend_run(line, x);
}

static bool agrees(hs_solver *solver, const entry *line, int64_t n, int64_t k)
{
    hs_answer answer;
    hs_way way;
    if (hs_solve(solver, n, k, &answer) != HS_OK || hs_way_at(solver, 0, &way) != HS_OK ||
        answer.time != line[k].cell.time || answer.ways != line[k].cell.ways)
        return false;
    int64_t x = k;
    for (size_t i = way.run_count; i-- > 0; x = line[x].run_start) {
        const hs_run *run = &way.runs[i];
        if (run->to != x || run->move != line[x].move || run->count != line[x].run_count)
            return false;
    }
    return x == n;
}

static void *compare_starts(void *unused)
{
    hs_solver *solver = hs_solver_new();
    entry *line = calloc((size_t)last + 2, sizeof *line);
    require(solver && line, "allocate");
    for (int64_t n = next_start++; n <= last; n = next_start++) {
        fill_line(solver, n, line);
        for (int64_t k = 0; k <= last; k++)
            if (!agrees(solver, line, n, k) && differences++ < 10)
                printf("the searches differ from %" PRId64 " to %" PRId64 "\n", n, k);
        pairs += last + 1;
    }
    free(line);
    hs_solver_free(solver);
    return unused;
}

static bool replays(const hs_rules *rules, hs_way way, int64_t x, int64_t k, int64_t time)
{
    for (const hs_run *run = way.runs; run < way.runs + way.run_count; run++) {
        x = run->move == TELEPORT ? x << run->count
                                  : x + (run->move == BACK ? -run->count : run->count);
        time -= run->count * rules->moves[run->move].cost;
        if (x != run->to)
            return false;
    }
    return x == k && time == 0;
}

static bool matches(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k, hs_answer found,
                    hs_cell cell)
{
    hs_way way;
    return found.time == cell.time && found.ways == cell.ways &&
           hs_way_at(solver, 0, &way) == HS_OK && replays(rules, way, n, k, cell.time);
}

static bool both_agree(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k, hs_cell cell)
{
    hs_answer found;
    require(solve_by_jumps(solver, rules, n, k, 200, &found) == HS_OK, "run the jump search");
    if (!matches(solver, rules, n, k, found, cell))
        return false;
    require(solve_by_pruning(solver, rules, n, k, &found) == HS_OK, "run the pruned search");
    return matches(solver, rules, n, k, found, cell);
}

static void *compare_free_teleports(void *unused)
{
    const int64_t stride = 1618033; /* a prime above any LAST, so every start comes once */
    hs_rules rules = *hs_classic_rules();
    rules.moves[TELEPORT].cost = 0;
    rules.max = last * 2 < HS_MAX_LINE ? last * 2 : HS_MAX_LINE;
    hs_solver *table = hs_solver_new();
    hs_solver *solver = hs_solver_new();
    require(table && solver, "allocate");
    for (int64_t turn = next_start++; turn <= last && turn < FREE_STARTS; turn = next_start++) {
        int64_t n = turn < 1000 ? turn : 1000 + (turn - 1000) * stride % (last - 999);
        hs_cell cell;
        require(hs_table_any(table, &rules, n, 0, last) == HS_OK, "search");
        for (int64_t k = 0; hs_table_cell(table, k, &cell) == HS_OK; k++)
            if (!both_agree(solver, &rules, n, k, cell) && differences++ < 10)
                printf("with a free teleport they differ from %" PRId64 " to %" PRId64 "\n", n, k);
        pairs += last + 1;
    }
    hs_solver_free(table);
    hs_solver_free(solver);
    return unused;
}

static void compare(const char *name, void *(*work)(void *), long count)
{
    pthread_t threads[MAX_THREADS];
    next_start = pairs = 0;
    for (long i = 0; i < count; i++)
        require(pthread_create(&threads[i], NULL, work, NULL) == 0, "start a thread");
    for (long i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    printf("%s: %" PRId64 " starts, %" PRId64 " pairs compared, %" PRId64 " differ so far\n", name,
           pairs / (last + 1), (int64_t)pairs, (int64_t)differences);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    last = argc > 1 ? strtoll(argv[1], NULL, 10) : last;
    long count = argc > 2 ? strtol(argv[2], NULL, 10) : sysconf(_SC_NPROCESSORS_ONLN);
    count = count > MAX_THREADS ? MAX_THREADS : count;
    require(last > 0 && last < HS_MAX_LINE && count > 0, "read the arguments");

    compare("a free teleport", compare_free_teleports, count);
    compare("the classic moves", compare_starts, count);
    return differences != 0;
}
