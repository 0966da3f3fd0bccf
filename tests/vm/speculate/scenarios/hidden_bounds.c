/* Bounds that are no loop's own variable: the depth of a recursion, the length that an accessor
 * checks, and numbers made from a double or a flag. With an argument, each changes after a while.
 */
#include "../../hot.h"

typedef struct Array {
    const int *items;
    int length;
} Array;

static uint64_t power(uint64_t base, int exponent) {
    return exponent ? base * power(base, exponent - 1) : 1;
}

__attribute__((noinline)) static uint64_t recursion(uint64_t base, int exponent) {
    return power(base, exponent) + 1;
}

static int item(const Array *array, int index) {
    if (index >= array->length) {
        printf("no item %d\n", index);
        exit(3);
    }
    return array->items[index];
}

__attribute__((noinline)) static uint64_t accessor(const Array *array) {
    uint64_t hash = 0;
    for (int i = 0; i < 4; i++)
        hash = mix(hash, item(array, i));
    return hash;
}

__attribute__((noinline)) static uint64_t from_double(uint64_t value, double width) {
    return value % (uint64_t)(3 * width);
}

__attribute__((noinline)) static uint64_t from_flag(uint64_t value, bool is_wide) {
    return value % (is_wide ? 11 : 13);
}

int main(int argc, char **argv) {
    (void)argv;
    static const int items[] = {3, 1, 4, 1, 5, 9};
    for (int round = 0; round < ROUNDS; round++) {
        int change = early_then_late(round, 0, argc > 1);
        uint64_t value = recursion(noise(round, 0), 5 + change);
        value = from_double(value, 2.5 + change) + from_flag(value, change);
        printf("%" PRIx64 "\n", value + accessor(&(Array){items, 6 - 3 * change}));
    }
    return 0;
}
