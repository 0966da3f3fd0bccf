/* A recursive function whose calls all ask to be inlined. */
#include "../hot.h"

__attribute__((flatten)) static long walk(int depth, int divisor) {
    if (depth < 2)
        return 100 / divisor;
    return 3 * walk(depth - 1, divisor) + walk(depth - 2, divisor);
}

static uint64_t flattened(int round) {
    return walk(5, early_then_late(round, 7, 3));
}

int main(void) {
    RUN_HOT(flattened);
    return 0;
}
