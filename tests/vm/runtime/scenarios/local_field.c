/* The array's variable index keeps the struct in memory. `head` is the only 16-bit value. */
#include <stdio.h>

static volatile int input = 3;

int main(void) {
    struct {
        long ring[64];
        unsigned short head;
    } queue = {{0}, 0};
    for (long i = 0; i < 100000; i++)
        if (i % input) {
            queue.ring[queue.head % 64] += i;
            queue.head = (unsigned short)(queue.head * 5 + 1);
        }
    printf("%ld %ld\n", queue.ring[1], queue.ring[63]);
}
