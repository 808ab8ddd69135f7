#include "faults.h"

#include <inttypes.h>
#include <stdio.h>

#include "glued.h"

enum {
    LONGEST_WALK_SHOWN = 3,
    LONGEST_WAY_SHOWN = 120 /* characters, before the rest is left out */
};

#define SAY(found, ...) text_append((found)->detail, sizeof(found)->detail, __VA_ARGS__)

static void blame(fault *found, const char *code, const char *reason)
{
    found->code = code;
    found->reason = reason;
}

/* Keeps a number as a member, and returns its text. The reader stops at INT64_MAX, so that number
 * may not be the one that was claimed. */
static excerpt note(fault *found, const char *name, int64_t number)
{
    excerpt shown = {"a number past 63 bits"};
    if (number == INT64_MAX || number == -INT64_MAX)
        return shown;
    fault_number *spare = found->numbers;
    while (spare->name)
        spare++;
    *spare = (fault_number){name, number};
    snprintf(shown.text, sizeof shown.text, "%" PRId64, number);
    return shown;
}

static excerpt note_claim(fault *found, const claim *said, const problem_quirks *quirks)
{
    if (said->kind != CLAIM_NULL)
        return note(found, "claimed", said->number);
    return excerpt_of(span_of(quirks ? quirks_no_way(quirks) : "null"));
}

/* As in "5 4 8 16 17", with "..." for the middle of a walk or of a long way. */
static void note_way(fault *found, const solved_question *solved)
{
    hs_way way = {0};
    hs_way_at(solved->solver, 0, &way);
    int64_t at = solved->asked->n;
    text_append(found->way, sizeof found->way, "%" PRId64, at);
    for (const hs_run *run = way.runs; run < way.runs + way.run_count; run++) {
        const hs_move *move = &solved->asked->rules.moves[run->move];
        bool is_walk = (move->op == '+' || move->op == '-') && run->count > LONGEST_WALK_SHOWN;
        for (int64_t i = 0; at != run->to; i++) {
            if (strlen(found->way) > LONGEST_WAY_SHOWN) {
                text_append(found->way, sizeof found->way, " ... %" PRId64, solved->asked->k);
                return;
            }
            bool skips = is_walk && i > 0;
            at = skips ? run->to : hs_move_apply(move, at);
            text_append(found->way, sizeof found->way, "%s %" PRId64, skips ? " ..." : "", at);
        }
    }
}

static void say_spaces_are_missing(fault *found, span word)
{
    found->word = excerpt_of(word);
    SAY(found, "; spaces are missing in \"%s\"", found->word.text);
}

static void describe_unreachable(fault *found, const solved_question *solved, const claim *said,
                                 const problem_quirks *quirks)
{
    blame(found, "wrong_value", "unreachable");
    if (quirks && quirks->target_moves)
        SAY(found, "the target leaves the line before it can be met");
    else
        SAY(found, "%s cannot be reached", note(found, "k", solved->asked->k).text);
    SAY(found, ", so the %s is %s, not %s", quirks ? "output" : "time",
        quirks ? quirks_no_way(quirks) : "-1 or null", note_claim(found, said, quirks).text);
}

static bool says_no_way(const claim *said)
{
    return said->kind == CLAIM_NULL || (said->kind == CLAIM_NUMBER && said->number == HS_NONE);
}

static void judge_time(fault *found, const solved_question *solved, const claim *said,
                       const problem_quirks *quirks)
{
    bool says_none = quirks ? said->kind == CLAIM_NULL : says_no_way(said);
    if (solved->found.time == HS_NONE) {
        if (!says_none)
            describe_unreachable(found, solved, said, quirks);
        return;
    }
    int64_t plus = quirks ? quirks->time_plus : 0;
    int64_t right = solved->found.time + plus;
    if (!says_none && said->number == right)
        return;
    bool is_high = says_none || said->number > right;
    blame(found, "wrong_value", says_none ? "reachable" : is_high ? "too_high" : "too_low");
    SAY(found, "the %s is %s", plus ? "right number" : "least time",
        note(found, "expected", right).text);
    SAY(found, ", not %s", note_claim(found, said, quirks).text);
    if (plus)
        SAY(found, " (the fewest moves, plus %" PRId64 ")", plus);
    span after_time = said->word;
    if (glued_take(&after_time, right) && glued_from_start(after_time, solved->asked))
        say_spaces_are_missing(found, said->word);
    if (!quirks || !is_high)
        return;
    SAY(found, "; %" PRId64 " is possible, by ", right);
    if (quirks->target_moves) {
        SAY(found, "meeting at %s", note(found, "meeting", solved->asked->k).text);
    } else {
        note_way(found, solved);
        SAY(found, "%s", found->way);
    }
}

static void judge_ways(fault *found, const solved_question *solved, const claim *said)
{
    const bool is_right =
        says_no_way(said) ? solved->found.time == HS_NONE : said->number == solved->found.ways;
    if (is_right)
        return;
    blame(found, "wrong_value", "wrong_count");
    SAY(found, "the number of fastest ways is %s",
        note(found, "expected", solved->found.ways).text);
    SAY(found, ", not %s", note_claim(found, said, NULL).text);
}

static void say_move(fault *found, const int64_t *path, size_t index)
{
    SAY(found, "from %s", note(found, "from", path[index - 1]).text);
    SAY(found, " to %s", note(found, "to", path[index]).text);
}

static void describe_path(fault *found, const solved_question *solved, const int64_t *path,
                          hs_verdict verdict)
{
    const question *asked = solved->asked;
    const int64_t wrong = path[verdict.index];
    found->index = (int64_t)verdict.index;
    if (verdict.fault == HS_WRONG_START) {
        blame(found, "wrong_start", "wrong_start");
        SAY(found, "the path starts at %s", note(found, "claimed", wrong).text);
        SAY(found, ", not at %s", note(found, "expected", asked->n).text);
    } else if (verdict.fault == HS_WRONG_END) {
        blame(found, "wrong_end", "wrong_end");
        SAY(found, "the path ends at %s", note(found, "claimed", wrong).text);
        SAY(found, ", not at %s", note(found, "expected", asked->k).text);
    } else if (verdict.fault == HS_ILLEGAL_MOVE) {
        bool outside = wrong < asked->rules.min || wrong > asked->rules.max;
        blame(found, "illegal_move", outside ? "off_line" : "no_move");
        SAY(found, "no move leads ");
        say_move(found, path, verdict.index);
        SAY(found, "%s", outside ? ", which is off the line" : "");
    } else {
        blame(found, "not_shortest", "detour");
        SAY(found, "the path takes %s seconds", note(found, "claimed", verdict.time).text);
        SAY(found, ", not %s; no fastest way goes on ",
            note(found, "expected", solved->found.time).text);
        say_move(found, path, verdict.index);
        SAY(found, " here");
    }
}

static void check_spaces(fault *found, const question *asked, const int64_t *path, span text)
{
    span word = span_take_word(&text);
    for (int64_t i = 0; i < found->index; i++)
        word = span_take_word(&text);
    if (found->index == 0 ? glued_from_start(word, asked)
                          : glued_after(word, path[found->index - 1], asked))
        say_spaces_are_missing(found, word);
}

static void judge_path(fault *found, const solved_question *solved, const claims *made)
{
    const int64_t *path = BUFFER_ITEMS(&made->path, int64_t);
    size_t length = BUFFER_COUNT(&made->path, int64_t);
    hs_verdict verdict;
    if (made->of[FIELD_PATH].kind == CLAIM_NULL || (length == 1 && path[0] == HS_NONE)) {
        if (solved->found.time == HS_NONE)
            return;
        blame(found, "wrong_value", "has_path");
        SAY(found, "%s can be reached, so it has a path", note(found, "k", solved->asked->k).text);
    } else if (length == 0) {
        blame(found, "wrong_start", "empty_path");
        found->index = 0;
        SAY(found, "the path is empty; it starts at %s",
            note(found, "expected", solved->asked->n).text);
    } else if (hs_check_path(solved->solver, path, length, &verdict) == HS_OK &&
               verdict.fault != HS_CORRECT) {
        describe_path(found, solved, path, verdict);
        check_spaces(found, solved->asked, path, made->path_text);
    }
}

static void describe_unreadable(fault *found, const claim *said, const problem_quirks *quirks)
{
    static const char *const subjects[] = {"the time", "the number of ways", "the path"};
    found->word = excerpt_of(said->word);
    if (said->kind == CLAIM_MISSING) {
        blame(found, "unreadable", "ends_early");
        SAY(found, "the output ends before %s", subjects[found->field]);
    } else if (said->kind == CLAIM_FOLLOWED) {
        blame(found, "unreadable", "goes_on");
        SAY(found, "the output should end after %s, but \"%s\" follows", subjects[found->field],
            found->word.text);
    } else if (said->kind == CLAIM_PRECEDED) {
        blame(found, "unreadable", "text_before");
        SAY(found,
            "the output ends as a right one would, but \"%s\" comes before that; print only the "
            "answer",
            found->word.text);
    } else if (said->kind == CLAIM_ECHOED) {
        blame(found, "unreadable", "echoed_input");
        SAY(found, "the output starts with the input, \"%s\"; print only the answer",
            found->word.text);
    } else if (said->kind == CLAIM_SKIPPED) {
        blame(found, "unreadable", "missing_line");
        SAY(found, "%s is missing; the lines that were printed are right", subjects[found->field]);
    } else {
        blame(found, "unreadable", "not_a_number");
        SAY(found, "\"%s\" is not a whole number in plain digits", found->word.text);
        if (!is_text(said->word))
            SAY(found, ", or UTF-8 text");
        else if (quirks && quirks->no_way)
            SAY(found, ", or \"%s\"", quirks->no_way);
    }
}

void faults_find(const solved_question *solved, const problem_quirks *quirks, const claims *made,
                 fault_list *faults)
{
    /* Where there is no way, the time is a whole output. */
    const bool may_end = solved->found.time == HS_NONE && made->of[FIELD_TIME].kind != CLAIM_NONE;
    faults->count = 0;
    for (field id = FIELD_TIME; id <= FIELD_PATH; id++) {
        const claim *said = &made->of[id];
        if (said->kind == CLAIM_NONE ||
            (said->kind == CLAIM_MISSING && may_end && id != FIELD_TIME))
            continue;
        fault *found = &faults->of[faults->count];
        *found = (fault){.field = id, .index = HS_NONE};
        if (said->kind != CLAIM_NUMBER && said->kind != CLAIM_NULL)
            describe_unreadable(found, said, quirks);
        else if (id == FIELD_TIME)
            judge_time(found, solved, said, quirks);
        else if (id == FIELD_WAYS)
            judge_ways(found, solved, said);
        else
            judge_path(found, solved, made);
        faults->count += found->code != NULL;
    }
}

void faults_set_case(fault_list *faults, size_t number)
{
    for (fault *each = faults->of; each < faults->of + faults->count; each++) {
        const fault plain = *each;
        each->detail[0] = '\0';
        SAY(each, "case %s: %s", note(each, "case", (int64_t)number).text, plain.detail);
    }
}
