/* The inside of hs_solver. */
#pragma once

#include "meet/meet.h"
#include "pruned.h"
#include "scratch.h"

enum {
    HS_BRANCHES_PER_MARK = 8192,
    HS_MOST_MARKS = HS_MOST_SPOTS / HS_BRANCHES_PER_MARK + 1
};

/* A place on the way that was picked last, from which a neighbouring way can carry on. */
typedef struct {
    int64_t node;
    int64_t first, ways; /* the ways through it are `first` and those that follow */
    hs_way way;          /* up to here */
    hs_run last_run;     /* as it was then */
} hs_mark;

struct hs_solver {
    const hs_search_kind *kind; /* of the last search; NULL if it failed, or was a table */
    void *search;
    bool has_table;
    int64_t n, k; /* for a table, k is its last position */
    int64_t table_from;
    const hs_rules *rules; /* that a path must keep to: `own_rules`, or the open classic line */
    hs_rules own_rules;
    hs_answer answer;
    int64_t most_work; /* as hs_limit_work set it */
    hs_meter meter;
    hs_mark marks[HS_MOST_MARKS];
    size_t mark_count;

    hs_pruned pruned;
    hs_scratch scratch;
};

/* Forgets the last search. NULL rules are the classic moves with no upper wall. */
void hs_solver_begin(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k);

/* Fails unless the question that was begun is valid, with n and k at most `last`. */
hs_status hs_solver_check(const hs_solver *solver, int64_t last);

/* Each of these runs one search on a valid question, and keeps its answer in the solver. Any status
 * but HS_OK leaves the solver free to try another. */
hs_status hs_solver_run_pruned(hs_solver *solver);
hs_status hs_solver_run_jump(hs_solver *solver, size_t most_stops);
hs_status hs_solver_run_remainders(hs_solver *solver);
hs_status hs_solver_run_meet(hs_solver *solver, size_t most_spots);
hs_status hs_solver_run_full(hs_solver *solver);

/* Gives the answer of a search that has ended with this status, and returns the status. */
hs_status hs_solver_finish(const hs_solver *solver, hs_status status, hs_answer *answer);
