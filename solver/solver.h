/* The inside of hs_solver. */
#pragma once

#include "chase.h"
#include "full/line.h"
#include "jump/graph.h"
#include "pruned.h"

enum {
    HS_BRANCHES_PER_MARK = 8192,
    HS_MOST_MARKS = HS_LINE_SIZE / HS_BRANCHES_PER_MARK + 1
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
    int64_t n, k;          /* for a table, k is its last position */
    const hs_rules *rules; /* that a path must keep to: `own_rules`, or the open classic line */
    hs_rules own_rules;
    hs_answer answer;
    int64_t work;
    hs_mark marks[HS_MOST_MARKS];
    size_t mark_count;

    hs_pruned pruned;

    /* Made on first use. A large graph is never held together with the other two. */
    hs_full *full;
    hs_graph *graph;
    hs_chase *chase;
};
