#include "output.h"

#include "game/lines.h"
#include "game/path.h"

enum {
    WORK_PER_POSITION = 8 /* of a path, to print it and to judge it */
};

/* Where the target moves, k becomes the place of the meeting. */
hs_status case_solve(const problem_info *problem, question *asked, hs_solver *solver,
                     int64_t most_work, hs_answer *found)
{
    if (!problem->quirks.target_moves)
        return question_solve(asked, solver, most_work, found);
    hs_limit_work(solver, most_work);
    hs_meeting met = {0};
    hs_status status = hs_solve_chase(solver, asked->n, asked->k, asked->rules.max, &met);
    *found = (hs_answer){.time = met.time};
    asked->k = met.position;
    return status;
}

static void write_path(buffer *out, const question *asked, hs_solver *solver)
{
    hs_way way = {0};
    hs_way_at(solver, 0, &way);
    int64_t at = asked->n;
    digits_append(out, "", at);
    for (const hs_run *run = way.runs; run < way.runs + way.run_count; run++) {
        path_write_run(out, &asked->rules, at, run, true);
        at = run->to;
    }
}

void output_write_case(buffer *out, const problem_info *problem, const solved_question *solved)
{
    if (solved->found.time == HS_NONE) {
        buffer_printf(out, "%s\n", quirks_no_way(&problem->quirks));
        return;
    }
    for (size_t i = 0; i < problem->prints.count; i++) {
        if (problem->prints.of[i] == FIELD_TIME)
            digits_append(out, "", solved->found.time + problem->quirks.time_plus);
        else if (problem->prints.of[i] == FIELD_WAYS)
            digits_append(out, "", solved->found.ways);
        else
            write_path(out, solved->asked, solved->solver);
        buffer_puts(out, "\n");
    }
}

/* Where there is no way, the time is the whole output. */
static field_list fields_printed(const problem_info *problem, const solved_question *solved)
{
    return solved->found.time == HS_NONE ? (field_list){{FIELD_TIME}, 1} : problem->prints;
}

static bool judge_case(const problem_info *problem, const solved_question *solved, span *rest,
                       bool is_last, account *payer, fault_list *faults)
{
    claims made = {.path.account = payer};
    const field_list fields = fields_printed(problem, solved);
    claims_take(&made, &fields, &problem->quirks, rest);
    if (is_last)
        claims_expect_end(&made, *rest);
    bool is_whole = !made.path.failed;
    if (is_whole)
        faults_find(solved, &problem->quirks, &made, faults);
    buffer_free(&made.path);
    return is_whole;
}

static bool explain(const problem_info *problem, const problem_input *input,
                    const solved_question *last, const buffer *right, span output,
                    fault_list *faults)
{
    buffer given = {.account = right->account};
    input_write(problem, input, &given);
    const right_output wanted = {
        .solved = last,
        .quirks = &problem->quirks,
        .fields = fields_printed(problem, last),
        .cases = input->count,
        .values = buffer_span(right),
        .input = buffer_span(&given),
    };
    const bool ok = !given.failed && lines_explain(&wanted, output, right->account, faults);
    buffer_free(&given);
    return ok;
}

hs_status output_judge(const problem_info *problem, const problem_input *input, hs_solver *solver,
                       int64_t most_work, buffer *right, const span *printed, fault_list *faults)
{
    const span output = printed ? span_without_bom(*printed) : span_of("");
    span rest = output;
    question asked = {0};
    solved_question solved = {.asked = &asked, .solver = solver};
    if (printed)
        faults->count = 0;
    for (size_t i = 0; i < input->count; i++) {
        asked = case_question(problem, &input->cases[i]);
        hs_status status = case_solve(problem, &asked, solver, most_work, &solved.found);
        if (status != HS_OK)
            return status;
        most_work -= hs_last_work(solver);
        if (fields_have(&problem->prints, FIELD_PATH) &&
            solved.found.time > most_work / WORK_PER_POSITION)
            return HS_TOO_MUCH_WORK;
        output_write_case(right, problem, &solved);
        if (!printed || faults->count > 0)
            continue;
        if (!judge_case(problem, &solved, &rest, i + 1 == input->count, right->account, faults))
            return HS_NO_MEMORY;
        if (problem->cases.name)
            faults_set_case(faults, i + 1);
    }
    const bool is_wrong = printed && faults->count > 0;
    if (right->failed || (is_wrong && !explain(problem, input, &solved, right, output, faults)))
        return HS_NO_MEMORY;
    return HS_OK;
}
