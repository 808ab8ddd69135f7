#include "slips.h"

problem_case slip_candidate(slip kind, sampler *source)
{
    if (source->row->original && kind != SLIP_ORIGINAL_RULES && sample_up_to(source, 1))
        return sample_through_wall(source, kind == SLIP_LOWER_WALL);
    if (kind == SLIP_LOWER_WALL)
        return sample_case(source, SPREAD_SMALL);
    if (kind == SLIP_UPPER_WALL)
        return sample_past_the_end(source);
    return sample_up_to(source, 1) ? sample_case(source, SPREAD_MIXED)
                                   : sample_one_move_apart(source);
}

/* Returns false where no search could follow the slip. */
static bool make_slip(slip kind, const problem *row, const problem_case *values, question *slipped)
{
    *slipped = case_question(kind == SLIP_ORIGINAL_RULES ? row->original : row, values);
    if (kind == SLIP_LOWER_WALL)
        slipped->rules.min--;
    else if (kind == SLIP_UPPER_WALL)
        slipped->rules.max++;
    size_t culprit = 0;
    hs_status status = slipped->full ? hs_rules_check(&slipped->rules, &culprit)
                                     : hs_rules_check_wide(&slipped->rules, &culprit);
    return status == HS_OK;
}

hs_status slip_shows(slip kind, const problem *row, const problem_case *values, hs_solver *solver,
                     bool *shows, int64_t *work)
{
    question slipped;
    if (!case_is_valid(row, values) || !make_slip(kind, row, values, &slipped))
        return HS_OK;
    question asked = case_question(row, values);
    hs_answer right;
    hs_status status = question_solve(&asked, solver, EFFORT_ANY, &right);
    if (status != HS_OK)
        return status;
    *work += hs_last_work(solver);
    hs_answer wrong;
    status = question_solve(&slipped, solver, EFFORT_ANY, &wrong);
    *shows = status == HS_OK && problem_tells_apart(row, right, wrong);
    return status;
}
