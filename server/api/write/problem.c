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

static void write_rules(buffer *out, const problem *row)
{
    quote_member(out, ",\"rules\":{\"n\":", row->n);
    quote_member(out, ",\"k\":", row->k);
    quote_member(out, ",\"moves\":", row->moves);
    quote_member(out, ",\"min\":", row->min);
    quote_member(out, ",\"max\":", row->max);
    buffer_puts(out, row->terms.target_moves ? ",\"target_moves\":true" : "");
    buffer_puts(out, row->terms.steps_only_from_odd ? ",\"steps_only_from_odd\":true" : "");
    if (row->terms.time_plus != 0)
        quote_number(out, ",\"time_plus\":", row->terms.time_plus);
    quote_member(out, ",\"no_way\":", row->terms.no_way);
    buffer_puts(out, "}");
}

void problem_write(buffer *out, const problem *row)
{
    quote_member(out, "{\"id\":", row->id);
    quote_member(out, ",\"title\":", row->title);
    quote_member(out, ",\"url\":", row->url);
    buffer_puts(out, ",\"inputs\":[");
    if (row->cases.name)
        write_value(out, &row->cases, true);
    for (const problem_value *value = row->values; value->name; value++) {
        buffer_puts(out, value == row->values ? "" : ",");
        write_value(out, value, false);
    }
    for (size_t i = 0; i < row->prints.count; i++)
        quote_member(out, i == 0 ? "],\"prints\":[" : ",", field_name(row->prints.of[i]));
    if (row->seconds > 0)
        buffer_printf(out, "],\"seconds\":%g,\"megabytes\":%d", row->seconds, row->megabytes);
    else
        buffer_puts(out, "],\"seconds\":null,\"megabytes\":null");
    quote_member(out, ",\"sample\":{\"input\":", row->sample_input);
    quote_member(out, ",\"output\":", row->sample_output);
    quote_member(out, "},\"summary\":", row->summary);
    quote_member(out, ",\"korean_title\":", row->korean_title);
    write_rules(out, row);
    buffer_puts(out, "}");
}

void problem_write_question(buffer *out, const question *asked)
{
    const hs_rules *rules = &asked->rules;
    quote_number(out, "{\"n\":", asked->n);
    quote_number(out, ",\"k\":", asked->k);
    for (size_t i = 0; asked->has_own_rules && i < rules->count; i++)
        quote_member(out, i == 0 ? ",\"moves\":[" : ",", move_spelled(&rules->moves[i]).text);
    if (asked->has_own_rules) {
        quote_number(out, "],\"min\":", rules->min);
        quote_number(out, ",\"max\":", rules->max);
    }
    buffer_puts(out, "}");
}
