#include "mistakes.h"

problem_case mistake_candidate(mistake kind, sampler *source)
{
    if (source->problem->original && kind != MISTAKE_ORIGINAL_RULES && sample_up_to(source, 1))
        return sample_through_wall(source, kind == MISTAKE_LOWER_WALL);
    if (kind == MISTAKE_LOWER_WALL)
        return sample_case(source, SPREAD_SMALL);
    if (kind == MISTAKE_UPPER_WALL)
        return sample_past_the_end(source);
    return sample_up_to(source, 1) ? sample_case(source, SPREAD_MIXED)
                                   : sample_moved(source, SPREAD_MIXED, 1);
}

hs_status mistake_shows(mistake kind, const problem_info *problem, const problem_case *values,
                        hs_solver *solver, bool *shows)
{
    const question asked = case_question(problem, values);
    question mistaken = asked;
    mistaken.has_own_rules = true;
    if (kind == MISTAKE_LOWER_WALL)
        mistaken.rules.min--;
    else if (kind == MISTAKE_UPPER_WALL)
        mistaken.rules.max++;
    else
        mistaken = case_question(problem->original, values);
    hs_answer wrong;
    hs_answer right;
    hs_status status = question_solve(&mistaken, solver, HS_MAX_WORK, &wrong);
    if (status == HS_OK)
        status = question_solve(&asked, solver, HS_MAX_WORK, &right);
    *shows = status == HS_OK && problem_tells_apart(problem, right, wrong);
    return status;
}
