#include "lines.h"

typedef struct {
    const right_output *right;
    span output;
    size_t lines, right_lines; /* that are not blank */
    account *payer;
    bool lacked_memory;
    fault_list *faults;
} reading;

/* Takes the next line that is not blank. */
static span take_line(span *rest)
{
    *rest = span_skip_spaces(*rest);
    return span_take_line(rest);
}

/* Takes so many lines, as one text. */
static span take_lines(span *rest, size_t count)
{
    const span whole = *rest;
    for (size_t i = 0; i < count; i++)
        take_line(rest);
    return span_trim(span_first(whole, whole.length - rest->length));
}

static size_t count_lines(span text)
{
    size_t count = 0;
    while (take_line(&text).length > 0)
        count++;
    return count;
}

static bool has_same_words(span text, span other)
{
    return span_take_phrase(&text, other) && span_trim(text).length == 0;
}

static bool is_one_word(span line)
{
    span_take_word(&line);
    return span_trim(line).length == 0;
}

static bool has_path(const reading *self)
{
    return fields_have(&self->right->fields, FIELD_PATH);
}

static bool is_right(reading *self, const field_list *fields, span text)
{
    const right_output *right = self->right;
    if (right->cases > 1)
        return has_same_words(text, right->values);
    claims made = {.path.account = self->payer};
    fault_list faults;
    claims_take(&made, fields, right->quirks, &text);
    claims_expect_end(&made, text);
    faults_find(right->solved, right->quirks, &made, &faults);
    self->lacked_memory |= made.path.failed;
    buffer_free(&made.path);
    return faults.count == 0;
}

/* Each value has a line to itself, and a path has several words if a right one does. */
static bool has_right_shape(const reading *self)
{
    const solved_question *solved = self->right->solved;
    span rest = self->output;
    if (self->lines != self->right_lines)
        return false;
    for (size_t i = has_path(self); i < self->lines; i++)
        if (!is_one_word(take_line(&rest)))
            return false;
    return !has_path(self) || !is_one_word(rest) || solved->found.time == HS_NONE ||
           solved->asked->n == solved->asked->k;
}

/* Makes this the one fault, and returns true. */
static bool blame(reading *self, size_t place, claim_kind kind, span text)
{
    claims made = {0};
    made.of[self->right->fields.of[place]] = (claim){kind, 0, span_trim(text)};
    faults_find(self->right->solved, self->right->quirks, &made, self->faults);
    return true;
}

/* Each of these four says whether it found the cause. */

static bool blame_text_after(reading *self, size_t answer_lines)
{
    const field_list *fields = &self->right->fields;
    span rest = self->output;
    const span answer = take_lines(&rest, answer_lines);
    return self->lines > answer_lines && is_right(self, fields, answer) &&
           blame(self, fields->count - 1, CLAIM_FOLLOWED, rest);
}

static bool blame_text_before(reading *self, size_t answer_lines)
{
    if (self->lines <= answer_lines)
        return false;
    span answer = self->output;
    const span before = take_lines(&answer, self->lines - answer_lines);
    return is_right(self, &self->right->fields, answer) && blame(self, 0, CLAIM_PRECEDED, before);
}

static bool blame_echo(reading *self)
{
    span rest = self->output;
    if (!span_take_phrase(&rest, self->right->input))
        return false;
    const span echo = span_first(self->output, self->output.length - rest.length);
    const bool ends_its_line = span_trim(span_take_line(&rest)).length == 0;
    return ends_its_line && blame(self, 0, CLAIM_ECHOED, echo);
}

static bool blame_missing_line(reading *self)
{
    const size_t count = self->right_lines - has_path(self);
    span values = self->right->values;
    span rest = self->output;
    size_t missing = count;
    for (size_t i = 0; i < count; i++) {
        span after = rest;
        if (has_same_words(take_line(&after), take_line(&values)))
            rest = after;
        else
            missing = MIN(missing, i);
    }
    const field_list only_path = {{FIELD_PATH}, 1};
    if (missing == count ||
        !(has_path(self) ? is_right(self, &only_path, rest) : span_trim(rest).length == 0))
        return false;
    const size_t per_case = self->right->fields.count;
    blame(self, missing % per_case, CLAIM_SKIPPED, span_of(""));
    if (self->right->cases > 1)
        faults_set_case(self->faults, missing / per_case + 1);
    return true;
}

/* An answer has its own number of lines, or is all on one. Its first lines can be both right and
 * the same words as the input, and are then no echo. */
static bool blame_a_line(reading *self)
{
    return blame_text_after(self, self->right_lines) || blame_echo(self) ||
           blame_text_before(self, self->right_lines) || blame_text_after(self, 1) ||
           blame_text_before(self, 1) || blame_missing_line(self);
}

bool lines_explain(const right_output *right, span output, account *payer, fault_list *faults)
{
    if (faults->count == 0 || strcmp(faults->of[0].reason, "ends_early") == 0)
        return true;
    reading self = {right, output,          count_lines(output), right->cases * right->fields.count,
                    payer, .faults = faults};
    /* On /check, the faults may all be in members beside the output. */
    if (!has_right_shape(&self) && !is_right(&self, &right->fields, output))
        blame_a_line(&self);
    return !self.lacked_memory;
}
