/* A threaded interpreter, which is built native, calling a function that is not. */
#include "../hot.h"

static uint64_t triple(uint64_t value) {
    return mix(value * 3, 1);
}

static uint64_t native_execute(const uint8_t *code, uint64_t value) {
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

static uint64_t programs(int round) {
    const uint8_t code[] = {0, round & 1, 1, round % 3, 0, 2};
    return native_execute(code, round);
}

int main(void) {
    RUN_HOT(programs);
    return 0;
}
