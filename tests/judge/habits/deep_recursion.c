/* 1463, with n - 1 tried first: a million calls deep. */
#include <stdio.h>

static int known[1000001];

static int fewest(int n)
{
    volatile char frame[32] = ""; /* so that no optimiser makes it fit in 8 MB */
    if (n == 1 || known[n])
        return known[n];
    int best = fewest(n - 1);
    for (int divisor = 2; divisor <= 3; divisor++)
        if (n % divisor == 0 && fewest(n / divisor) < best)
            best = fewest(n / divisor);
    return known[n] = best + 1 + frame[0];
}

int main(void)
{
    int n;
    scanf("%d", &n);
    printf("%d\n", fewest(n));
}
