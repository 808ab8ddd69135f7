/* The steps that several commands take, each of which tells the user of its own trouble. */
#pragma once

#include "problems/output.h"
#include "problems/tests.h"

enum {
    EXIT_RIGHT = 0,
    EXIT_WRONG = 1,
    EXIT_TROUBLE = 2
};

enum {
    MAX_FILE_MEGABYTES = 64
};

/* Prints one line to standard error, and returns EXIT_TROUBLE. */
__attribute__((format(printf, 1, 2))) int complain(const char *format, ...);

/* Each of these has complained when it returns false. A path of "-" is standard input, and a
 * NULL solver is one that could not be made. */
bool command_read_file(const char *path, size_t most_megabytes, buffer *text);
bool command_read_input(const problem_info *problem, const char *path, problem_input *input);
bool command_judge(const problem_info *problem, const problem_input *input, hs_solver *solver,
                   buffer *right, const span *printed, fault_list *faults);
bool command_make_tests(const problem_info *problem, int64_t seed, test_set *tests);

/* Each returns `status`, unless standard output cannot be written. The first frees the text. */
int command_print(buffer *text, int status);
int command_flush(int status);
