#include "filter.h"

#include <errno.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "policy.h"

/* Both are little-endian, so an argument's low half comes first. */
#if defined __x86_64__ && defined __LP64__
#define CONVENTION AUDIT_ARCH_X86_64
#elif defined __AARCH64EL__ && defined __LP64__
#define CONVENTION AUDIT_ARCH_AARCH64
#else
#define CONVENTION 0
#endif

enum {
    MOST_STEPS_A_RULE = 8 /* which leaves room for those at the start */
};

typedef struct {
    struct sock_filter steps[MOST_CALL_RULES * MOST_STEPS_A_RULE];
    unsigned short count;
} filter;

static void add(filter *self, int code, uint32_t operand)
{
    self->steps[self->count++] = (struct sock_filter)BPF_STMT((uint16_t)code, operand);
}

static void load(filter *self, size_t offset)
{
    add(self, BPF_LD | BPF_W | BPF_ABS, (uint32_t)offset);
}

/* Compares what was loaded, and skips one of two numbers of steps. */
static void compare(filter *self, int test, uint32_t value, uint8_t if_true, uint8_t if_false)
{
    self->steps[self->count++] =
        (struct sock_filter)BPF_JUMP((uint16_t)(BPF_JMP | test), value, if_true, if_false);
}

static void fail_with(filter *self, uint32_t error)
{
    add(self, BPF_RET, SECCOMP_RET_ERRNO | error);
}

/* Skips the step after it, unless the rule's condition holds. */
static void add_condition(filter *self, const call_rule *rule, uint32_t pid)
{
    load(self, offsetof(struct seccomp_data, args) + rule->when.argument * sizeof(uint64_t));
    if (rule->when.kind == UNLESS_SELF) {
        compare(self, BPF_JEQ, 0, 3, 0);
        compare(self, BPF_JEQ, pid, 2, 0);
        compare(self, BPF_JEQ, -pid, 1, 0);
    } else {
        add(self, BPF_ALU | BPF_AND, rule->when.mask);
        compare(self, BPF_JEQ, rule->when.value, rule->when.kind != IF_BITS,
                rule->when.kind == IF_BITS);
    }
}

/* The call's number is loaded before it, and again after it. */
static void add_rule(filter *self, const call_rule *rule, uint32_t pid)
{
    const size_t start = self->count;
    compare(self, BPF_JEQ, rule->call, 0, 0);
    if (rule->when.kind != ALWAYS)
        add_condition(self, rule, pid);
    fail_with(self, rule->error);
    if (rule->when.kind != ALWAYS)
        load(self, offsetof(struct seccomp_data, nr));
    self->steps[start].jf = (uint8_t)(self->count - start - 1);
}

bool filter_is_possible(void)
{
    const uint32_t action = SECCOMP_RET_KILL_PROCESS;
    return CONVENTION != 0 && syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) == 0;
}

bool filter_install(int landlock_version)
{
    filter made = {0};
    const uint32_t pid = (uint32_t)getpid();

    /* Under another calling convention, the same numbers mean other calls. */
    load(&made, offsetof(struct seccomp_data, arch));
    compare(&made, BPF_JEQ, CONVENTION, 1, 0);
    add(&made, BPF_RET, SECCOMP_RET_KILL_PROCESS);
    load(&made, offsetof(struct seccomp_data, nr));
    compare(&made, BPF_JGT, NEWEST_KNOWN_CALL, 0, 1);
    fail_with(&made, ENOSYS);
    for (const call_rule *rule = call_rules; rule->error != 0; rule++)
        if (rule->until == 0 || landlock_version < rule->until)
            add_rule(&made, rule, pid);
    add(&made, BPF_RET, SECCOMP_RET_ALLOW);

    /* Before Linux 5.16, a filter without SPEC_ALLOW also slows the program's own stores. */
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                   &(struct sock_fprog){made.count, made.steps}) == 0;
}
