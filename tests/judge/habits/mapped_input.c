/* 25418, by a fast reader that measures, seeks and maps its input. */
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

int main(void)
{
    struct stat file;
    if (fstat(0, &file) != 0 || !S_ISREG(file.st_mode) || lseek(0, 0, SEEK_END) != file.st_size)
        return 1;
    int a, k, count = 0;
    sscanf(mmap(NULL, file.st_size, PROT_READ, MAP_SHARED, 0, 0), "%d %d", &a, &k);
    for (; k / 2 >= a; k /= 2)
        count += k % 2 + 1;
    printf("%d\n", count + k - a);
}
