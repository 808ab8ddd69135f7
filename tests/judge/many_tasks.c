/* Starts tasks until it has MOST in all, counted in shared memory. The test defines MOST, and one
 * of FORK_IN_ALL, FORK_IN_ONE and THREADS. Once they all run, it prints how many do. It exits with
 * 3 if one could not be started. With STAYS defined, it then waits to be ended. */
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#ifndef MOST
#define MOST 2
#endif

enum {
    LONGEST_LIFE = 60 /* seconds, should the judge fail to end a task */
};

static struct {
    atomic_int planned, running, failed;
} * count;

static void *rest(void *unused)
{
    count->running++;
    sleep(LONGEST_LIFE);
    return unused;
}

static bool start_task(void)
{
#if defined FORK_IN_ALL
    setsid();
    return fork() >= 0;
#elif defined FORK_IN_ONE
    const pid_t child = fork();
    if (child == 0)
        _exit(rest(NULL) != NULL);
    return child > 0;
#else
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 1 << 17);
    return pthread_create(&(pthread_t){0}, &small, rest, NULL) == 0;
#endif
}

int main(void)
{
    count = mmap(NULL, sizeof *count, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const pid_t first = getpid();
    while (++count->planned < MOST)
        count->failed += !start_task();
    if (getpid() != first)
        _exit(rest(NULL) != NULL);
    count->running++;
    while (count->running + count->failed < MOST)
        sched_yield();
#ifdef STAYS
    sleep(LONGEST_LIFE);
#endif
    printf("%d\n", count->running);
    return count->failed > 0 ? 3 : 0;
}
