#include "console.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/file.h"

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
    return EXIT_ERROR;
}

bool command_read_file(const char *path, buffer *text)
{
    if (file_read(path, MAX_FILE_MEGABYTES, text))
        return true;
    if (errno == EFBIG)
        complain("%s is over %d MB", path, MAX_FILE_MEGABYTES);
    else
        complain("cannot read %s: %s", path, strerror(errno));
    return false;
}

bool command_read_input(const problem_info *problem, const char *path, problem_input *input)
{
    buffer text = {0};
    error_info error;
    bool ok = command_read_file(path, &text);
    if (ok && !input_read(problem, buffer_span(&text), input, &error)) {
        complain("%s: %s", strcmp(path, "-") == 0 ? "standard input" : path, error.detail);
        ok = false;
    }
    buffer_free(&text);
    return ok;
}

int command_print(buffer *text, int status)
{
    if (text->failed)
        status = complain("%s", hs_status_text(HS_NO_MEMORY));
    else
        fwrite(buffer_span(text).at, 1, text->length, stdout);
    status = command_flush(status);
    buffer_free(text);
    return status;
}

int command_flush(int status)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        return complain("cannot write to standard output: %s", strerror(errno));
    return status;
}
