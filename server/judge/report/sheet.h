/* The rows of `hideseek grade`, one for each file. Names and messages stay text in each form. */
#pragma once

#include "judge/trial.h"

typedef enum {
    SHEET_TABLE,
    SHEET_CSV,
    SHEET_JSON
} sheet_form;

/* Appends what comes before the first row. */
void sheet_write_head(buffer *out, sheet_form form);

/* Appends a file's row. `no_verdict` is the reason that it was not judged, or NULL if it was. */
void sheet_write_row(buffer *out, sheet_form form, const char *path, const trial *judged,
                     const char *no_verdict);
