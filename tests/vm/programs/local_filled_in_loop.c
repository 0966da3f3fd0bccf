/* A guard fails after a loop has filled a local, which the interpreter must then get as it is.
 * Each loop opens with its way out, which puts its body after the guard in the order of blocks. */
#include "../hot.h"

__attribute__((noinline)) static uint64_t digits_of(uint64_t number, int is_marked) {
    uint8_t digits[20];
    int length = 0;
    for (;;) {
        if (number == 0)
            break;
        digits[length++] = number % 10;
        number /= 10;
    }
    uint64_t hash = 0;
    if (is_marked)
        hash = (uint64_t)opaque(99);
    while (length > 0)
        hash = mix(hash, digits[--length]);
    return hash;
}

/* The same with a struct too large to copy, and a guard on a value. */
__attribute__((noinline)) static uint64_t squares(int count, const int *divisor) {
    struct {
        long cells[64];
        int length;
    } list;
    int i = 0;
    while (true) {
        if (i >= count)
            break;
        list.cells[i] = (long)i * i + count;
        i++;
    }
    uint64_t hash = 0;
    for (int j = 0; j < count; j++)
        hash = mix(hash, list.cells[j] / *divisor);
    return hash;
}

static uint64_t small_array(int round) {
    return digits_of(noise(round, 0), early_then_late(round, 0, 1));
}

static uint64_t large_struct(int round) {
    int divisor = early_then_late(round, 3, 5);
    return squares(10 + round % 50, &divisor);
}

int main(void) {
    RUN_HOT(small_array);
    RUN_HOT(large_struct);
    return 0;
}
