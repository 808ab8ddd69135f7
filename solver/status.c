#include "hideseek.h"

static const char *const texts[] = {
    [HS_OK] = "no error",
    [HS_NO_MEMORY] = "out of memory",
    [HS_OUT_OF_RANGE] = "a position is outside the line",
    [HS_NOT_SOLVED] = "the solver does not hold the search that this call reads",
    [HS_NO_SUCH_WAY] = "there is no way with that number",
    [HS_BAD_MOVE] = "write a move like +3, -1, *2, /3 or *10+1, with an optional cost as in *2:0",
    [HS_BAD_OPERAND] = "an operand must be from 0 to 1000000",
    [HS_ZERO_FACTOR] =
        "nothing may be divided or multiplied by zero; write an operand of at least 1",
    [HS_BAD_COST] = "the cost after the colon must be a whole number from 0 to 1000000000",
    [HS_BAD_MOVE_COUNT] = "list from 1 to 16 moves",
    [HS_REPEATED_MOVE] = "it is listed twice; list each move once, with one cost",
    [HS_FREE_BOTH_WAYS] = "free moves must all go up or all go down; give it a cost of at least 1",
    [HS_BAD_WALLS] =
        "the walls must satisfy 0 <= min <= max <= 2*10^18, or 1000000 for the full search",
    [HS_NOT_WIDE] =
        ("the jump search takes steps of +1 and -1 with a cost, and other moves that all "
         "multiply or all divide, by 2 or more"),
    [HS_SEARCH_TOO_LARGE] = "the search would exceed its limit of positions",
    [HS_TIME_TOO_LARGE] = "the least time exceeds 9223372036854775807",
    [HS_NOT_CLASSIC] = "the pruned search takes -1, +1 and *2 or *2:0, with no wall in the way",
    [HS_NEEDS_WALL] = "no search can settle the answer on so long a line",
    [HS_TOO_MUCH_WORK] = "the search would exceed the solver's limit on work",
};

const char *hs_status_text(hs_status status)
{
    return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}
