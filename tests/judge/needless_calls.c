/* Makes calls that confinement denies. Their arguments are empty or invalid, so a kernel that is
 * reached does nothing, and gives another error than EPERM. */
#include <errno.h>
#include <linux/sched.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

static void report(long result)
{
    puts(result < 0 && errno == EPERM ? "denied" : "allowed");
}

int main(void)
{
    report(syscall(SYS_unshare, 0));
    report(syscall(SYS_clone, CLONE_NEWUSER | CLONE_FS, 0, 0, 0, 0));
    report(syscall(SYS_clone, CLONE_UNTRACED | CLONE_THREAD, 0, 0, 0, 0));
    report(syscall(SYS_bpf, -1, 0, 0));
    report(syscall(SYS_perf_event_open, 0, 0, 0, 0, -1));
    report(syscall(SYS_userfaultfd, -1));
    report(syscall(SYS_setpgid, 0, 0));
}
