/* The id by which a batch's answer is joined to its row. */
#pragma once

#include "game/fields.h"
#include "value.h"

/* Checks a pair's id, and appends it as the answer's format has it. */
bool pair_id_repeat(const value *id, answer_format format, buffer *out, error_info *error);
