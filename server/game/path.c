#include "path.h"

void path_write_run(buffer *out, const hs_rules *rules, int64_t from, const hs_run *run,
                    bool as_text)
{
    for (int64_t left = run->count; left > 0 && buffer_reserve(out, LONGEST_POSITION); left--) {
        from = left == 1 ? run->to : hs_move_apply(&rules->moves[run->move], from);
        out->length += position_write(out->data + out->length, from, as_text);
    }
}
