#include "dispatcher.h"

#include <poll.h>

#define IDLE SIZE_MAX

enum {
    MOST_SUPERVISORS = MAX_HELPERS - 1
};

struct dispatcher {
    const problem_info *problem;
    usage limits;
    judge_error *error;
    hs_solver *solver;
    buffer text, right; /* kept only to spare allocations */

    size_t count;
    supervisor supervisors[MOST_SUPERVISORS];
    size_t running[MOST_SUPERVISORS]; /* the input that each has, or IDLE */

    const input_list *inputs;
    size_t handed_out;
    bool is_done[MAX_INPUTS];
    outcome outcomes[MAX_INPUTS];
};

dispatcher *dispatcher_start(const problem_info *problem, const program_spec *program, size_t cores,
                             judge_error *error)
{
    dispatcher *self = calloc(1, sizeof *self);
    if (!self) {
        judge_fail_for_memory(error);
        return NULL;
    }
    self->problem = problem;
    self->limits = program->limits;
    self->error = error;
    while (self->count < cores && self->count < MOST_SUPERVISORS &&
           supervisor_start(&self->supervisors[self->count], program, error))
        self->running[self->count++] = IDLE;
    self->solver = hs_solver_new();
    if (!self->solver)
        judge_fail_for_memory(error);
    if (self->solver && self->count > 0)
        return self;
    dispatcher_stop(self);
    return NULL;
}

void dispatcher_stop(dispatcher *self)
{
    while (self->count > 0)
        supervisor_stop(&self->supervisors[--self->count]);
    hs_solver_free(self->solver);
    buffer_free(&self->text);
    buffer_free(&self->right);
    free(self);
}

static verdict verdict_of_run(const run_result *run, usage limits)
{
    if (run->had_too_many_tasks)
        return RUNTIME_ERROR;
    if (run->output_length > MAX_OUTPUT_BYTES || run->filled_folder)
        return OUTPUT_LIMIT;
    if (run->used.megabytes > limits.megabytes)
        return MEMORY_LIMIT;
    if (run->used.seconds > limits.seconds || run->waited_too_long)
        return TIME_LIMIT;
    return run->status != 0 ? RUNTIME_ERROR : ACCEPTED;
}

static bool judge(dispatcher *self, span printed, outcome *made)
{
    made->verdict = verdict_of_run(&made->run, self->limits);
    self->right.length = 0;
    hs_status status =
        output_judge(self->problem, &made->input, self->solver, ANY_WORK, &self->right,
                     made->verdict == ACCEPTED ? &printed : NULL, &made->faults);
    if (status == HS_NO_MEMORY)
        return judge_fail_for_memory(self->error);
    if (status != HS_OK) /* a shrunk input that an exercise's rules cannot answer shows nothing */
        made->verdict = ACCEPTED;
    else if (made->faults.count > 0)
        made->verdict = WRONG_ANSWER;
    if (made->run.lacked_room && !made->run.was_stopped && made->verdict != ACCEPTED)
        return judge_fail_for_room(self->error);
    truncated_add(&made->printed, printed);
    truncated_add(&made->right, buffer_span(&self->right));
    return true;
}

static bool hand_out(dispatcher *self, size_t which)
{
    if (self->handed_out == self->inputs->count)
        return true;
    buffer text = {0};
    input_write(self->problem, &self->inputs->of[self->handed_out], &text);
    bool sent = text.failed
                    ? judge_fail_for_memory(self->error)
                    : supervisor_send(&self->supervisors[which], buffer_span(&text), self->error);
    buffer_free(&text);
    if (sent)
        self->running[which] = self->handed_out++;
    return sent;
}

/* The supervisor gets its next input before this one is judged, so that no core waits. */
static bool take_result(dispatcher *self, size_t which)
{
    size_t index = self->running[which];
    outcome *made = &self->outcomes[index];
    *made = (outcome){.input = self->inputs->of[index]};
    self->running[which] = IDLE;
    self->is_done[index] = true;
    if (!supervisor_receive(&self->supervisors[which], &made->run, &self->text, self->error))
        return false;
    if (!hand_out(self, which))
        return false;
    return judge(self, buffer_span(&self->text), made);
}

static bool await_results(dispatcher *self)
{
    struct pollfd sockets[MOST_SUPERVISORS];
    for (size_t i = 0; i < self->count; i++) {
        int socket = self->running[i] == IDLE ? -1 : self->supervisors[i].process.socket;
        sockets[i] = (struct pollfd){socket, POLLIN, 0};
    }
    poll(sockets, self->count, -1);
    for (size_t i = 0; i < self->count; i++)
        if (sockets[i].revents != 0 && !take_result(self, i))
            return false;
    return true;
}

static void cancel_runs(dispatcher *self)
{
    for (size_t i = 0; i < self->count; i++) {
        if (self->running[i] == IDLE)
            continue;
        supervisor_cancel(&self->supervisors[i]);
        supervisor_receive(&self->supervisors[i], &(run_result){0}, &self->text, &(judge_error){0});
        self->running[i] = IDLE;
    }
}

bool dispatcher_run(dispatcher *self, const input_list *inputs,
                    bool (*take)(void *context, const outcome *next), void *context)
{
    self->inputs = inputs;
    self->handed_out = 0;
    memset(self->is_done, 0, sizeof self->is_done);
    bool ok = true;
    for (size_t i = 0; ok && i < self->count; i++)
        ok = hand_out(self, i);
    for (size_t next = 0; ok && next < inputs->count;) {
        if (!self->is_done[next])
            ok = await_results(self);
        else if (!take(context, &self->outcomes[next++]))
            break;
    }
    cancel_runs(self);
    return ok;
}
