#include "process.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/suite.h"

int process_output_file = -1;

static void execute(char *command)
{
    char *variables[16] = {0};
    char *arguments[32] = {0};
    size_t count = 0;
    for (char **variable = environ; *variable; variable++)
        if (strstr(*variable, "LD_LIBRARY_PATH=") == *variable)
            variables[count++] = *variable;
    char *word = strtok(command, " ");
    for (; strchr(word, '='); word = strtok(NULL, " "))
        variables[count++] = word;
    for (count = 0; word; word = strtok(NULL, " "))
        arguments[count++] = word;

    char path[512];
    const char *build = getenv("BUILD");
    snprintf(path, sizeof path, "%s/%s", build ? build : "build", arguments[0]);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    execve(path, arguments, variables);
    perror(path);
}

process process_start(const char *command)
{
    int output[2];
    int errors[2];
    ck_assert(pipe2(output, O_CLOEXEC) == 0 && pipe2(errors, O_CLOEXEC) == 0);
    char copy[512];
    snprintf(copy, sizeof copy, "%s", command);
    pid_t pid = fork();
    ck_assert_int_ge(pid, 0);
    if (pid == 0) {
        dup2(process_output_file >= 0 ? process_output_file : output[1], STDOUT_FILENO);
        dup2(errors[1], STDERR_FILENO);
        execute(copy);
        _exit(127);
    }
    close(output[1]);
    close(errors[1]);
    return (process){.pid = pid, .output = output[0], .errors = errors[0]};
}

const char *read_line(int pipe)
{
    static char line[2048];
    size_t length = 0;
    while (length + 1 < sizeof line && read(pipe, &line[length], 1) == 1 && line[length] != '\n')
        length++;
    line[length] = '\0';
    return line;
}

void process_await_ready(process *child)
{
    const char *line = read_line(child->errors);
    ck_assert_msg(strstr(line, "hideseek listening on http://") == line, "it said: %s", line);
    child->port = (int)strtol(strrchr(line, ':') + 1, NULL, 10);
    line = read_line(child->errors);
    ck_assert_msg(strstr(line, "/docs"), "it said: %s", line);
}

int process_wait(process *child, char *errors, size_t size)
{
    FILE *stream = fdopen(child->errors, "r");
    errors[fread(errors, 1, size - 1, stream)] = '\0';
    fclose(stream);
    int status = 0;
    waitpid(child->pid, &status, 0);
    close(child->output);
    child->pid = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}
