/* Threaded interpreters: by a table of labels, by their differences, and by labels in the code. */
#include "../hot.h"

static uint64_t triple(uint64_t value) {
    return mix(value * 3, 1);
}

static uint64_t execute(const uint8_t *code, uint64_t value) {
    static const void *const labels[] = {&&increment, &&multiply, &&halt};
    goto *labels[*code++];
increment:
    value++;
    goto *labels[*code++];
multiply:
    value = triple(value);
    goto *labels[*code++];
halt:
    return value;
}

static uint64_t by_differences(int round) {
    static const int offsets[] = {&&even - &&even, &&odd - &&even, &&done - &&even};
    uint64_t value = round + 1;
    int steps = 0;
even:
    value /= 2;
    goto *(&&even + offsets[++steps > 40 ? 2 : value & 1]);
odd:
    value = 3 * value + 1;
    goto even;
done:
    return value;
}

/* Each opcode is replaced with its label when it first runs. */
static uint64_t by_patching(int round) {
    static uintptr_t code[] = {0, 1, 1, 0, 2};
    const void *labels[] = {&&add, &&stir, &&stop};
    uint64_t value = round;
    for (uintptr_t *next = code;; next++) {
        if (*next < 256)
            *next = (uintptr_t)labels[*next];
        goto *(void *)*next;
    add:
        value += 7;
        continue;
    stir:
        value = triple(value);
    }
stop:
    return value;
}

static uint64_t programs(int round) {
    const uint8_t code[] = {0, round & 1, 1, round % 3, 0, 2};
    return execute(code, round);
}

int main(void) {
    RUN_HOT(programs);
    RUN_HOT(by_differences);
    RUN_HOT(by_patching);
    return 0;
}
