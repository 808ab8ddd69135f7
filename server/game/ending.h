/* An output that ends with a right answer, after other text such as a prompt or its own input. That
 * text shifts every value, so it is the one fault worth naming. */
#pragma once

#include "faults.h"

/* Returns the end of a wrong output that could be the answer, or an empty span if the output has
 * nothing to spare. The answer is `words` long, and then has a path from `n` unless that is
 * HS_NONE. */
span ending_of(span output, const fault_list *faults, size_t words, int64_t n);

/* Replaces the faults with the one that names the text before a right ending. */
void ending_blame_text_before(fault_list *faults, field first, span output, span ending);
