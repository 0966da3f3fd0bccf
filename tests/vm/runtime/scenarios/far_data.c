/* For -mcmodel=medium: arrays that no 32-bit distance from the code can span. */
#include "../../hot.h"

enum { LENGTH = 200000000 };

static uint64_t first[LENGTH], second[LENGTH], third[LENGTH], calls;

static uint64_t add(int round) {
    size_t index = LENGTH - 1 - round % 64;
    first[index] += round;
    second[index] ^= first[index];
    third[index] += second[index] + calls++;
    return third[index];
}

int main(void) {
    RUN_HOT(add);
    return 0;
}
