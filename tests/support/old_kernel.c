/* Linked into hideseek-failing with --wrap. With OLD_KERNEL set, TCP_INFO has no times, as under
 * gVisor. */
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
int __real_getsockopt(int socket, int level, int name, void *value, socklen_t *size);

int __wrap_getsockopt(int socket, int level, int name, void *value, socklen_t *size)
{
    int result = __real_getsockopt(socket, level, name, value, size);
    if (getenv("OLD_KERNEL") && level == IPPROTO_TCP && name == TCP_INFO) {
        struct tcp_info *info = value;
        *info = (struct tcp_info){.tcpi_state = info->tcpi_state};
    }
    return result;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
