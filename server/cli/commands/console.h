/* The commands' files, output and complaints. A step that fails has told the user why. */
#pragma once

#include "problems/input.h"

enum {
    EXIT_RIGHT = 0,
    EXIT_WRONG = 1,
    EXIT_ERROR = 2
};

/* Prints one line to standard error, and returns EXIT_ERROR. */
__attribute__((format(printf, 1, 2))) int complain(const char *format, ...);

/* Appends a whole file to `text`. The path "-" is standard input. */
bool command_read_file(const char *path, buffer *text);

/* Reads a problem's input from a file, or from standard input for "-". */
bool command_read_input(const problem_info *problem, const char *path, problem_input *input);

/* Prints the text and frees it. Returns `status`, or EXIT_ERROR if it could not be written. */
int command_print(buffer *text, int status);

/* Flushes standard output. Returns `status`, or EXIT_ERROR if it could not be written. */
int command_flush(int status);
