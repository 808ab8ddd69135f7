/* A breadth-first search forwards from n, a second at a time, beside a target that speeds up.
 *
 * One must move every second, but stepping out and back waits for two. So whoever can be at x after
 * t seconds can be there after t+2, t+4 and so on, and only the first arrival at each position with
 * each parity of time matters. The two meet at the first t at which the target's position has been
 * reached with t's parity. A line of one position has no room to step out, but the two start
 * together there.
 */
#include "chase.h"

#include <string.h>

#include "step.h"

hs_meeting hs_chase_search(hs_chase *search, int64_t n, int64_t k, int64_t last,
                           int64_t most_queued)
{
    const hs_move *moves = hs_classic_rules()->moves;
    const hs_step steps[] = {hs_step_of(&moves[0]), hs_step_of(&moves[1]), hs_step_of(&moves[2])};
    memset(search->reached, 0, 2 * ((size_t)last + 1));
    search->reached[2 * n] = 1;
    search->queue[0] = (uint32_t)(2 * n);
    size_t head = 0;
    search->queued = 1;
    for (int64_t time = 0; k <= last && (int64_t)search->queued <= most_queued; k += ++time) {
        if (search->reached[2 * k + time % 2])
            return (hs_meeting){time, k};
        for (size_t level_end = search->queued; head < level_end; head++) {
            for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
                int64_t y = 0;
                if (!hs_step_take(&steps[i], (hs_walls){0, last}, search->queue[head] / 2, &y))
                    continue;
                uint32_t state = (uint32_t)(2 * y + (time + 1) % 2);
                if (!search->reached[state])
                    search->queue[search->queued++] = state;
                search->reached[state] = 1;
            }
        }
    }
    return (hs_meeting){HS_NONE, HS_NONE};
}
