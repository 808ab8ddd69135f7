/* Linked into hideseek-failing with --wrap. With OLD_KERNEL set, TCP_INFO has no times and /proc no
 * lists of children or statm, as under gVisor. LANDLOCK caps the version of Landlock, where 0 is
 * none. With NO_TRACING set, the kernel refuses ptrace, as at Yama's level 3. */
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include "failing_allocator.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
int __real_getsockopt(int socket, int level, int name, void *value, socklen_t *size);
FILE *__real_fopen(const char *path, const char *mode);
long __real_syscall(long number, ...);

__attribute__((constructor)) static void refuse_tracing(void)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_ptrace, 0, 1),
        BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
    };
    const struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    if (getenv("NO_TRACING") && (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
                                 prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0))
        abort();
}

int __wrap_getsockopt(int socket, int level, int name, void *value, socklen_t *size)
{
    const bool is_look = level == IPPROTO_TCP && name == TCP_INFO;
    if (is_look)
        note_look_at(socket);
    int result = __real_getsockopt(socket, level, name, value, size);
    if (getenv("OLD_KERNEL") && is_look) {
        struct tcp_info *info = value;
        *info = (struct tcp_info){.tcpi_state = info->tcpi_state};
    }
    return result;
}

FILE *__wrap_fopen(const char *path, const char *mode)
{
    errno = ENOENT;
    bool is_lacking = strstr(path, "/children") || strstr(path, "/statm");
    return getenv("OLD_KERNEL") && is_lacking ? NULL : __real_fopen(path, mode);
}

long __wrap_syscall(long number, long first, long second, long third, long fourth)
{
    const long result = __real_syscall(number, first, second, third, fourth);
    const char *cap = getenv("LANDLOCK");
    if (!cap || number != SYS_landlock_create_ruleset || first != 0)
        return result;
    const long most = strtol(cap, NULL, 10);
    errno = ENOSYS;
    return most == 0 ? -1 : most < result ? most : result;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
