/* A loop that is worth the widest vectors that the CPU has. */
#include <stdio.h>

enum { MOST = 1000 };

unsigned values[MOST];

__attribute__((noinline)) unsigned scale_and_sum(int count, unsigned factor) {
    unsigned sum = 0;
    for (int i = 0; i < count; i++)
        sum += values[i] = values[i] * factor + (unsigned)i;
    return sum;
}

int main(void) {
    for (int count = 0; count <= MOST; count += 37)
        printf("%u\n", scale_and_sum(count, (unsigned)count + 3));
    return 0;
}
