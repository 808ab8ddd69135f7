/* With a command's name, hideseek runs that. With none, it serves. */
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "cli/commands/console.h"
#include "cli/healthcheck.h"
#include "cli/invoke.h"
#include "cli/serve.h"

/* If standard output were closed, a socket could take its number and receive what is printed. This
 * holds the number, and writing still fails. */
static void fill_standard_descriptors(void)
{
    int spare = 0;
    do
        spare = open("/dev/null", O_RDONLY);
    while (spare >= 0 && spare <= STDERR_FILENO);
    if (spare >= 0)
        close(spare);
}

/* So that a write which fails says so, and does not end the process. */
static void block_write_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    sigprocmask(SIG_BLOCK, &signals, NULL);
}

static int follow_settings(int argc, char **argv)
{
    settings chosen;
    if (!settings_read(argc, argv, &chosen))
        return EXIT_TROUBLE;
    switch (chosen.action) {
    case ACTION_SERVE:
        return serve(&chosen);
    case ACTION_HEALTHCHECK:
        return healthcheck(chosen.http.address) ? EXIT_SUCCESS : EXIT_FAILURE;
    case ACTION_HELP:
        settings_print_help(stdout);
        puts("\nOr: hideseek COMMAND ...\nThese need no server, and each has its own --help.\n");
        invoke_print_summaries();
        break;
    case ACTION_VERSION:
        puts("hideseek " HS_VERSION);
        break;
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    fill_standard_descriptors();
    block_write_signals();
    bool is_command = argc > 1 && argv[1][0] != '-';
    int status = is_command ? invoke(argc - 1, argv + 1) : follow_settings(argc, argv);
    return status == EXIT_TROUBLE ? status : command_flush(status);
}
