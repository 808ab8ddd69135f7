/* Writes a problem's row, and the question that one of its cases asks, as JSON. */
#pragma once

#include "base/buffer.h"
#include "problems/problems.h"

void problem_write(buffer *out, const problem_info *problem);
