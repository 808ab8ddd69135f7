/* The inside of hs_solver. */
#pragma once

#include "pruned.h"
#include "scratch.h"

enum {
    HS_BRANCHES_PER_CHECKPOINT = 8192,
    HS_MOST_CHECKPOINTS = HS_MOST_NODES / HS_BRANCHES_PER_CHECKPOINT + 1
};

/* A place on the way that was picked last, from which a neighbouring way can carry on. */
typedef struct {
    int64_t node;
    int64_t first, ways; /* the ways through it are `first` and those that follow */
    hs_way way;          /* up to here */
    hs_run last_run;     /* as it was then */
} hs_checkpoint;

struct hs_solver {
    const hs_search_kind *kind; /* of the last search; NULL if it failed, or was a table */
    void *search;
    bool has_table;
    int64_t n, k;
    int64_t from; /* a search answers for the positions from here to k: only k, but for a table */
    int64_t cell_count; /* of a table's first cells that were solved one by one */
    hs_rules rules;
    hs_answer answer;
    int64_t most_work; /* as hs_limit_work set it */
    hs_meter meter;
    hs_checkpoint checkpoints[HS_MOST_CHECKPOINTS];
    size_t checkpoint_count;

    hs_pruned pruned;
    hs_scratch scratch;
};

/* Forgets the last search and takes a new question. Fails unless that is valid, with n and k at
 * most `last`. */
hs_status hs_solver_begin(hs_solver *solver, const hs_rules *rules, int64_t n, int64_t k,
                          int64_t last);

/* Each of these runs one search on the question, and keeps its answer in the solver. One that gives
 * up leaves the solver free to try another. */
hs_status hs_solver_run_pruned(hs_solver *solver);
hs_status hs_solver_run_jump(hs_solver *solver, size_t most_stops);
hs_status hs_solver_run_remainders(hs_solver *solver);
hs_status hs_solver_run_meet(hs_solver *solver, size_t most_nodes);
hs_status hs_solver_run_full(hs_solver *solver, int64_t top);

/* Solves a short table's cells one by one, each by `solve`. After giving up, it can be called again
 * and goes on from the same cell. */
hs_status hs_solver_run_cells(hs_solver *solver, hs_status (*solve)(hs_solver *solver));
