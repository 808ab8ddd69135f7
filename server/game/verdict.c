#include "verdict.h"

#include "base/digits.h"
#include "base/quote.h"

void verdict_write_text(buffer *out, const fault_list *faults)
{
    if (faults->count == 0)
        buffer_puts(out, "correct\n");
    for (const fault *each = faults->of; each < faults->of + faults->count; each++) {
        buffer_printf(out, "%s: %s", field_name(each->field), each->code);
        if (each->index != HS_NONE)
            digits_append(out, " at index ", each->index);
        buffer_printf(out, ": %s\n", each->detail);
    }
}

void verdict_write_json(buffer *out, const fault_list *faults)
{
    buffer_puts(out, "[");
    for (const fault *each = faults->of; each < faults->of + faults->count; each++) {
        buffer_printf(out, "%s{\"field\":\"%s\",\"code\":\"%s\"", each == faults->of ? "" : ",",
                      field_name(each->field), each->code);
        if (each->index != HS_NONE)
            digits_append(out, ",\"index\":", each->index);
        quote_member(out, ",\"detail\":", each->detail);
        quote_member(out, ",\"reason\":", each->reason);
        for (const fault_number *number = each->numbers; number->name; number++) {
            quote_member(out, ",", number->name);
            quote_number(out, ":", number->value);
        }
        quote_member(out, ",\"word\":", each->word.text[0] ? each->word.text : NULL);
        quote_member(out, ",\"way\":", each->way[0] ? each->way : NULL);
        buffer_puts(out, "}");
    }
    buffer_puts(out, "]");
}
