/* hideseek: shortest ways along a number line.
 *
 *     hs_solver *solver = hs_solver_new();
 *     hs_answer answer;
 *     hs_way way;
 *     hs_solve(solver, 5, 17, &answer);    answer.time is 4, answer.ways is 2
 *     hs_way_at(solver, 0, &way);          -1 to 4, *2 twice to 16, +1 to 17
 *     hs_solver_free(solver);
 *
 * A solver is scratch memory and the result of its last search. Give each thread its own.
 * The library has no other state and does no I/O.
 */
#ifndef HIDESEEK_H
#define HIDESEEK_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The shared library exports what this header declares, and nothing else. */
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

#define HS_VERSION "3.1.0"

#define HS_MAX_POSITION INT64_C(1000000000000000000) /* for n and k */
#define HS_MAX_WALL INT64_C(2000000000000000000)     /* the end of the open line */
#define HS_MAX_LINE 1000000                          /* up to here, a wall makes an answer sure */
#define HS_MAX_CHASE 500000                          /* for the moving target */
#define HS_MAX_WORK 150000000                        /* of one call, as hs_last_work counts */
#define HS_MAX_MOVES 16
#define HS_MAX_OPERAND 1000000
#define HS_MAX_COST 1000000000
#define HS_MOVE_NAME_SIZE 24

#define HS_NONE (-1)      /* no such time or position */
#define HS_MANY INT64_MAX /* a count of ways stops growing here */

typedef enum hs_status {
    HS_OK,
    HS_NO_MEMORY,
    HS_OUT_OF_RANGE,
    HS_NOT_SOLVED,
    HS_NO_SUCH_WAY,
    HS_BAD_MOVE,
    HS_BAD_OPERAND,
    HS_ZERO_FACTOR,
    HS_BAD_COST,
    HS_BAD_MOVE_COUNT,
    HS_REPEATED_MOVE,
    HS_FREE_BOTH_WAYS,
    HS_BAD_WALLS,
    HS_SEARCH_TOO_LARGE,
    HS_TIME_TOO_LARGE,
    HS_NEEDS_WALL,
    HS_TOO_MUCH_WORK,
} hs_status;

/* A static English phrase for any status. */
const char *hs_status_text(hs_status status);

/* Moves and rules */

typedef struct hs_move {
    char op;         /* '+', '-', '*', or '/', which is taken only when it is exact */
    int32_t operand; /* 0 to HS_MAX_OPERAND; at least 1 for '*' and '/' */
    int32_t addend;  /* added after a '*', so -1 in "*3-1"; otherwise 0 */
    int32_t cost;    /* 0 to HS_MAX_COST */
} hs_move;

typedef struct hs_rules {
    hs_move moves[HS_MAX_MOVES]; /* their order is the order of the ways */
    size_t count;
    int64_t min, max; /* the walls: 0 <= min <= max <= HS_MAX_WALL */
} hs_rules;

/* -1, +1 and *2 at one second each, on the open line from 0 to HS_MAX_WALL. Static. NULL rules
 * mean these. */
const hs_rules *hs_classic_rules(void);

/* Reads exactly `length` bytes such as "+3", "/2", "*10+1" or "*2:0". */
hs_status hs_move_parse(const char *text, size_t length, hs_move *move);

/* Writes a valid move's name, without its cost. */
void hs_move_name(const hs_move *move, char name[HS_MOVE_NAME_SIZE]);

/* Where a valid move leads from x. HS_NONE if it stays in place, divides inexactly, or leaves
 * 0..INT64_MAX. Walls are not considered. */
int64_t hs_move_apply(const hs_move *move, int64_t x);

/* Says whether the rules can be searched. When one move is at fault, `*culprit` is its index.
 * `culprit` may be NULL. */
hs_status hs_rules_check(const hs_rules *rules, size_t *culprit);

/* Searches */

typedef struct hs_solver hs_solver;

typedef struct hs_answer {
    int64_t time; /* HS_NONE when k is out of reach */
    int64_t ways; /* move sequences that take that time, up to HS_MANY */
} hs_answer;

/* About 19 KB, or NULL. A search may reserve up to 63 MB more, and touches what it needs. */
hs_solver *hs_solver_new(void);
void hs_solver_free(hs_solver *solver);

/* Makes each later call of this solver give up with HS_TOO_MUCH_WORK soon after it has done `most`
 * units of work, as hs_last_work counts them. A limit of HS_MAX_WORK or more changes nothing. */
void hs_limit_work(hs_solver *solver, int64_t most);

/* The classic rules, with 0 <= n, k <= HS_MAX_POSITION. O(log k); never allocates. */
hs_status hs_solve(hs_solver *solver, int64_t n, int64_t k, hs_answer *answer);

/* Any rules, with n and k inside the walls and at most HS_MAX_POSITION. It always answers the
 * classic moves, and any moves when max <= HS_MAX_LINE. It answers any other question truly, or
 * refuses it.
 *
 * It refuses when its searches have given up, or soon after they have done HS_MAX_WORK. The status
 * is then HS_NEEDS_WALL, or HS_SEARCH_TOO_LARGE if n or k is past HS_MAX_LINE. A least time past
 * INT64_MAX gives HS_TIME_TOO_LARGE. */
hs_status hs_solve_any(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k,
                       hs_answer *answer);

/* Does what hs_solve_any does, for n and k up to HS_MAX_LINE, but first tries the textbook search
 * of every position. That is O(positions * moves * different costs). */
hs_status hs_solve_full(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k,
                        hs_answer *answer);

/* What the last call cost, with every search that it tried and the ways picked since, for a caller
 * that must bound many of them. hs_solve counts as 0. The same on every machine; a unit
 * takes about ten nanoseconds at most. */
int64_t hs_last_work(const hs_solver *solver);

/* The ways of the last search */

typedef struct hs_run {
    int64_t count; /* how many times in a row the move is taken */
    int64_t to;    /* where the last of them lands */
    size_t move;   /* index into the rules' moves */
} hs_run;

typedef struct hs_way {
    const hs_run *runs; /* owned by the solver; valid until it searches or picks again */
    size_t run_count;
    int64_t length; /* positions, both ends included */
} hs_way;

/* The shortest way numbered `index`, from 0 in move order. Its cost does not depend on `index`:
 * O(length), or after a pruned or a jump search O(multiplications and divisions on the way). */
hs_status hs_way_at(hs_solver *solver, int64_t index, hs_way *way);

typedef enum hs_fault {
    HS_CORRECT,
    HS_WRONG_START,
    HS_ILLEGAL_MOVE,
    HS_WRONG_END,
    HS_NOT_SHORTEST,
} hs_fault;

typedef struct hs_verdict {
    hs_fault fault; /* the first that applies, in the order above */
    size_t index;   /* the first wrong position */
    int64_t time;   /* what the path takes, if it is legal and ends at k */
} hs_verdict;

/* Replays a path, which may hold any values. Where two moves join the same positions, the cheaper
 * counts. O(length * moves). */
hs_status hs_check_path(hs_solver *solver, const int64_t *path, size_t length, hs_verdict *verdict);

/* A moving target */

typedef struct hs_meeting {
    int64_t time; /* HS_NONE when the target leaves the line first */
    int64_t position;
} hs_meeting;

/* The classic moves between 0 and `last`, towards a target that is at k + t(t+1)/2 after t seconds.
 * Finds the first time that both can be at one position. 0 <= n, k <= last <= HS_MAX_CHASE.
 * O(last), in 5 MB of scratch. It leaves no ways to pick or check. */
hs_status hs_solve_chase(hs_solver *solver, int64_t n, int64_t k, int64_t last,
                         hs_meeting *meeting);

/* Tables */

typedef struct hs_cell {
    int64_t time; /* HS_NONE when out of reach */
    int64_t ways;
    int64_t prev; /* HS_NONE at n. With equal costs above 0, the predecessor in way 0. */
} hs_cell;

/* Finds the cells from `from` to `to`, for ways that start at n. All three are inside the walls
 * and at most HS_MAX_LINE. It answers and refuses as hs_solve_any does, and all the cells share
 * one HS_MAX_WORK. */
hs_status hs_table_any(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t from,
                       int64_t to);

/* One position of the last table, from `from` to `to`. O(1). */
hs_status hs_table_cell(const hs_solver *solver, int64_t x, hs_cell *cell);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
