/* 25418, in the last of 64 threads, 4 MB down its stack. */
#include <pthread.h>
#include <stdio.h>

static void *solve(void *is_last)
{
    volatile int count[1000000];
    int a, k;
    if (!is_last)
        return NULL;
    scanf("%d %d", &a, &k);
    for (count[0] = 0; k / 2 >= a; k /= 2)
        count[0] += k % 2 + 1;
    printf("%d\n", count[0] + k - a);
    return NULL;
}

int main(void)
{
    pthread_t threads[64];
    for (int i = 0; i < 64; i++)
        if (pthread_create(&threads[i], NULL, solve, i == 63 ? threads : NULL) != 0)
            return 1;
    for (int i = 0; i < 64; i++)
        pthread_join(threads[i], NULL);
}
