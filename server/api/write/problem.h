/* Describes a named problem to a client. */
#pragma once

#include "base/buffer.h"
#include "problems/problems.h"

/* Appends the JSON object that /problems has for a problem. */
void problem_write(buffer *out, const problem_info *problem);
