#include "command.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

enum {
    MAX_FILE_MEGABYTES = 64
};

int complain(const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    buffer line = {0};
    quote_for_terminal(&line, span_of(text));
    fprintf(stderr, "hideseek: %.*s\n", (int)line.length, buffer_span(&line).at);
    buffer_free(&line);
    return EXIT_TROUBLE;
}

const problem *command_find_problem(const char *id)
{
    error_info error;
    const problem *row = problem_find(span_of(id), &error);
    if (!row)
        complain("%s; `hideseek problems` lists them all", error.detail);
    return row;
}

bool command_read_file(const char *path, buffer *text)
{
    bool is_standard = strcmp(path, "-") == 0;
    FILE *file = is_standard ? stdin : fopen(path, "re");
    const size_t most = (size_t)MAX_FILE_MEGABYTES * 1024 * 1024;
    while (file && !feof(file) && !ferror(file) && text->length <= most &&
           buffer_reserve(text, BUFSIZ))
        text->length += fread(text->data + text->length, 1, BUFSIZ, file);
    bool ok = file && feof(file) && text->length <= most;
    if (text->length > most)
        complain("%s is over %d MB", path, MAX_FILE_MEGABYTES);
    else if (!ok)
        complain("cannot read %s: %s", path, strerror(errno));
    if (file && !is_standard)
        fclose(file);
    return ok;
}

bool command_read_input(const problem *row, const char *path, problem_input *input)
{
    buffer text = {0};
    error_info error;
    bool ok = command_read_file(path, &text);
    if (ok && !input_read(row, buffer_span(&text), input, &error)) {
        complain("%s: %s", strcmp(path, "-") == 0 ? "standard input" : path, error.detail);
        ok = false;
    }
    buffer_free(&text);
    return ok;
}

bool command_judge(const problem *row, const problem_input *input, buffer *right,
                   const span *printed, fault_list *faults)
{
    hs_solver *solver = hs_solver_new();
    hs_status status = solver
                           ? output_judge(row, input, solver, HS_MAX_STOPS, right, printed, faults)
                           : HS_NO_MEMORY;
    hs_solver_free(solver);
    if (status != HS_OK)
        complain("%s", hs_status_text(status));
    return status == HS_OK;
}

int command_print(buffer *text, int status)
{
    span bytes = buffer_span(text);
    if (text->failed || fwrite(bytes.at, 1, bytes.length, stdout) < bytes.length ||
        fflush(stdout) != 0)
        status = complain("cannot print: %s", strerror(errno));
    buffer_free(text);
    return status;
}
