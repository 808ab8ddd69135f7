/* Which fields an answer has, and in what form: the members fields and format. */
#pragma once

#include "game/fields.h"
#include "members.h"

typedef struct {
    field_list fields;
    bool as_text;
} layout;

/* A route allows the fields from `first` to `last`. `chosen` holds its defaults. */
bool layout_read(const members *given, field first, field last, layout *chosen);
