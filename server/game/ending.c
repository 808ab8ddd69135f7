#include "ending.h"

/* Such a path has no word to spare, even if it comes back to its start. */
static bool has_only_a_slow_path(const fault_list *faults)
{
    for (size_t i = 0; i < faults->count; i++)
        if (strcmp(faults->of[i].code, "not_shortest") == 0)
            return true;
    return false;
}

/* Counts the words before the last that is n, since a fastest path never returns to its start. */
static size_t count_words(span output, int64_t n)
{
    size_t count = 0;
    size_t before_n = 0;
    for (span word = span_take_word(&output); word.length > 0; word = span_take_word(&output)) {
        int64_t number = 0;
        if (digits_read(word, &number) && number == n)
            before_n = count;
        count++;
    }
    return n == HS_NONE ? count : before_n;
}

span ending_of(span output, const fault_list *faults, size_t words, int64_t n)
{
    if (faults->count == 0 || has_only_a_slow_path(faults))
        return span_of("");
    const size_t count = count_words(output, n);
    for (size_t i = words; i < count; i++)
        span_take_word(&output);
    return count > words ? output : span_of("");
}

void ending_blame_text_before(fault_list *faults, field first, span output, span ending)
{
    const span before = span_trim(span_first(output, output.length - ending.length));
    fault *found = &faults->of[0];
    *found = (fault){first, "unreadable", "text_before", HS_NONE, .word = excerpt_of(before)};
    text_append(
        found->detail, sizeof found->detail,
        "the output ends with a right answer, but \"%s\" comes before it; print only the answer",
        found->word.text);
    faults->count = 1;
}
