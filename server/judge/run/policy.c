/* Besides the system's files, which are listed here, a compiler or a program may read what its own
 * toolchain reports. A compiler may write in its build's folder and its cache. A program may read
 * its build's folder and /proc/self, and write in a folder that is fresh for its run. */
#include "policy.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#define SYSTEM_PREFIXES "/:/usr:/usr/local"

// clang-format off
const place_rule place_rules[] = {
    {MAY_WRITE, "/dev",      "null zero full"},
    {MAY_READ,  "/dev",      "random urandom"},
    {MAY_READ,  "/proc",     "cpuinfo meminfo stat cgroups sys/vm"},
    {MAY_READ,  "/sys",      "devices/system/cpu fs/cgroup kernel/mm"},
    {MAY_READ,  "/etc",      "ld.so.* ld-musl-* localtime timezone java* python* pypy* crypto-policies"},
    {MAY_READ,  "/",         "usr/share nix/store snap home/linuxbrew/.linuxbrew/Cellar"},
    {MAY_READ,  SYSTEM_PREFIXES,    "bin sbin lib lib32 lib64 libexec include"},
    {MAY_READ_FILES, "$LD_LIBRARY_PATH", "*.so *.so.*"},

    /* These know the answers. */
    {MAY_NOT,   "/proc/self", "exe"},
    {MAY_NOT,   "$PATH",      "hideseek"},
    {MAY_NOT,   SYSTEM_PREFIXES,    "bin/hideseek lib/" OWN_LIBRARY " lib64/" OWN_LIBRARY},
    {MAY_NOT,   "$LD_LIBRARY_PATH", OWN_LIBRARY},
    {0},
};

#define DENY(name, cause) {.call = SYS_##name, .error = (cause)}
#define DENY_IF(name, cause, ...) {.call = SYS_##name, .error = (cause), .when = __VA_ARGS__}
#define OTHERS(argument) {UNLESS_SELF, argument, 0, 0}

/* The first versions of Landlock that cover these. */
#define TRUNCATION 3
#define SIGNALS 6

const call_rule call_rules[] = {
    /* Connections. A pair of datagram sockets could still send to any address. */
    DENY(socket, EACCES), DENY(connect, EACCES), DENY(bind, EACCES),
    DENY_IF(socketpair, EACCES, {IF_BITS, 1, 0xe, SOCK_DGRAM}),

    /* What Landlock leaves of a file: its mode, owner, times and attributes, and watching it. */
    DENY(fchmod, EPERM), DENY(fchmodat, EPERM), DENY(fchown, EPERM), DENY(fchownat, EPERM),
    DENY(utimensat, EPERM), DENY(setxattr, EPERM), DENY(lsetxattr, EPERM), DENY(fsetxattr, EPERM),
    DENY(removexattr, EPERM), DENY(lremovexattr, EPERM), DENY(fremovexattr, EPERM),
    DENY(inotify_add_watch, EACCES), DENY(fanotify_init, EPERM),
    DENY_IF(ioctl, ENOTTY, {UNLESS_BITS, 1, 0xff00, 'T' << 8}),
    DENY_IF(openat, EACCES, {IF_BITS, 2, O_WRONLY | O_RDWR, O_WRONLY | O_RDWR}),
    DENY_IF(openat, EACCES, {IF_BITS, 2, O_WRONLY | O_RDWR | O_TRUNC, O_TRUNC}, .until = TRUNCATION),
    DENY_IF(truncate, EACCES, {ALWAYS, 0, 0, 0}, .until = TRUNCATION),
#ifdef SYS_open
    DENY(chmod, EPERM), DENY(chown, EPERM), DENY(lchown, EPERM),
    DENY(utime, EPERM), DENY(utimes, EPERM), DENY(futimesat, EPERM),
    DENY_IF(open, EACCES, {IF_BITS, 1, O_WRONLY | O_RDWR, O_WRONLY | O_RDWR}),
    DENY_IF(open, EACCES, {IF_BITS, 1, O_WRONLY | O_RDWR | O_TRUNC, O_TRUNC}, .until = TRUNCATION),
#endif

    /* Other processes: their limits, their share of the cores, and signals to them. */
    DENY_IF(prlimit64, EPERM, OTHERS(0)), DENY_IF(sched_setaffinity, EPERM, OTHERS(0)),
    DENY_IF(sched_setscheduler, EPERM, OTHERS(0)), DENY_IF(sched_setparam, EPERM, OTHERS(0)),
    DENY_IF(sched_setattr, EPERM, OTHERS(0)), DENY(ioprio_set, EPERM),
    DENY_IF(setpriority, EPERM, {UNLESS_BITS, 0, UINT32_MAX, 0}), DENY_IF(setpriority, EPERM, OTHERS(1)),
    DENY_IF(kill, EPERM, OTHERS(0), .until = SIGNALS),
    DENY_IF(tkill, EPERM, OTHERS(0), .until = SIGNALS),
    DENY_IF(tgkill, EPERM, OTHERS(0), .until = SIGNALS),
    DENY_IF(rt_sigqueueinfo, EPERM, OTHERS(0), .until = SIGNALS),
    DENY_IF(rt_tgsigqueueinfo, EPERM, OTHERS(0), .until = SIGNALS),
    DENY_IF(pidfd_send_signal, EPERM, {ALWAYS, 0, 0, 0}, .until = SIGNALS),
    DENY_IF(fcntl, EPERM, {IF_BITS, 1, UINT32_MAX, F_SETOWN}, .until = SIGNALS),
    DENY_IF(fcntl, EPERM, {IF_BITS, 1, UINT32_MAX, F_SETOWN_EX}, .until = SIGNALS),

    /* What all of a user's processes share, and what would outlast the run. */
    DENY(shmget, EPERM), DENY(shmat, EPERM), DENY(shmctl, EPERM),
    DENY(semget, EPERM), DENY(semop, EPERM), DENY(semtimedop, EPERM), DENY(semctl, EPERM),
    DENY(msgget, EPERM), DENY(msgsnd, EPERM), DENY(msgrcv, EPERM), DENY(msgctl, EPERM),
    DENY(mq_open, EPERM), DENY(mq_unlink, EPERM),
    DENY(add_key, EPERM), DENY(request_key, EPERM), DENY(keyctl, EPERM),

    /* Large parts of the kernel that no solution needs. */
    DENY(unshare, EPERM), DENY_IF(clone, EPERM, {IF_BITS, 0, CLONE_NEWUSER, CLONE_NEWUSER}),
    DENY(bpf, EPERM), DENY(perf_event_open, EPERM), DENY(userfaultfd, EPERM),

    /* Calls that would get round this filter, or round the limit on a file's size. */
    DENY(io_uring_setup, ENOSYS), DENY(openat2, ENOSYS), DENY(clone3, ENOSYS), DENY(fallocate, EOPNOTSUPP),

    /* New processes and threads stay traced, and in the group that one signal ends. */
    DENY_IF(clone, EPERM, {IF_BITS, 0, CLONE_UNTRACED, CLONE_UNTRACED}), DENY(setsid, EPERM), DENY(setpgid, EPERM),
    {0},
};
// clang-format on

_Static_assert(sizeof call_rules / sizeof *call_rules <= MOST_CALL_RULES, "the filter has room");
