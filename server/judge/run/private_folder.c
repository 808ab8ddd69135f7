#include "private_folder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "folder.h"
#include "helper.h"

typedef struct {
    int error;
    char path[PATH_MAX];
} reply;

/* The helper makes the folder too, so there is no moment at which it could be left behind. */
static void keep(int socket, const void *parent)
{
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/hideseek-XXXXXX", (const char *)parent);
    reply made = {0};
    bool exists = mkdtemp(pattern) != NULL;
    if (!exists || !realpath(pattern, made.path))
        made.error = errno;
    send(socket, &made, sizeof made, MSG_NOSIGNAL);
    recv(socket, &made, 1, 0); /* until the other side closes */
    if (exists) {
        folder_empty(pattern);
        rmdir(pattern);
    }
}

bool private_folder_make(char path[PATH_MAX])
{
    const char *parent = getenv("TMPDIR");
    int socket = helper_start(keep, parent && parent[0] ? parent : "/tmp");
    if (socket < 0)
        return false;
    reply made = {.error = EPIPE};
    recv(socket, &made, sizeof made, 0);
    if (made.error != 0)
        helper_stop_newest();
    else
        memcpy(path, made.path, PATH_MAX);
    errno = made.error;
    return made.error == 0;
}

void private_folder_remove(void)
{
    helper_stop_newest();
}
