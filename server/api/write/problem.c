#include "problem.h"

#include "base/quote.h"

static void write_value(buffer *out, const problem_value *value, bool counts_cases)
{
    quote_member(out, "{\"name\":", value->name);
    quote_number(out, ",\"min\":", value->min);
    quote_number(out, ",\"max\":", value->max);
    quote_member(out, ",\"above\":", value->above);
    quote_member(out, ",\"at_most\":", value->at_most);
    buffer_puts(out, counts_cases ? ",\"counts_cases\":true}," : "}");
}

static void write_rules(buffer *out, const problem_info *problem)
{
    quote_member(out, ",\"rules\":{\"n\":", problem->n);
    quote_member(out, ",\"k\":", problem->k);
    quote_member(out, ",\"moves\":", problem->moves);
    quote_member(out, ",\"min\":", problem->min);
    quote_member(out, ",\"max\":", problem->max);
    buffer_puts(out, problem->quirks.target_moves ? ",\"target_moves\":true" : "");
    buffer_puts(out, problem->quirks.steps_only_from_odd ? ",\"steps_only_from_odd\":true" : "");
    if (problem->quirks.time_plus != 0)
        quote_number(out, ",\"time_plus\":", problem->quirks.time_plus);
    quote_member(out, ",\"no_way\":", problem->quirks.no_way);
    buffer_puts(out, "}");
}

void problem_write(buffer *out, const problem_info *problem)
{
    quote_member(out, "{\"id\":", problem->id);
    quote_member(out, ",\"title\":", problem->title);
    quote_member(out, ",\"url\":", problem->url);
    buffer_puts(out, ",\"inputs\":[");
    if (problem->cases.name)
        write_value(out, &problem->cases, true);
    for (const problem_value *value = problem->values; value->name; value++) {
        buffer_puts(out, value == problem->values ? "" : ",");
        write_value(out, value, false);
    }
    for (size_t i = 0; i < problem->prints.count; i++)
        quote_member(out, i == 0 ? "],\"prints\":[" : ",", field_name(problem->prints.of[i]));
    if (problem->seconds > 0)
        buffer_printf(out, "],\"seconds\":%g,\"megabytes\":%d", problem->seconds,
                      problem->megabytes);
    else
        buffer_puts(out, "],\"seconds\":null,\"megabytes\":null");
    quote_member(out, ",\"sample\":{\"input\":", problem->sample_input);
    quote_member(out, ",\"output\":", problem->sample_output);
    quote_member(out, "},\"summary\":", problem->summary);
    quote_member(out, ",\"korean_title\":", problem->korean_title);
    write_rules(out, problem);
    buffer_puts(out, "}");
}
