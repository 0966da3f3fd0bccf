/* Variables that trade places on a back edge must all be read before any is written. */
#include "../hot.h"

static uint64_t rotation(int round) {
    uint64_t a = 1, b = 2, c = round, previous = 0;
    double x = 0.5, y = round;
    for (int i = 0; i < round % 7 + 1; i++) {
        previous = a;
        a = b;
        b = c;
        c = previous;
        double held = x;
        x = y;
        y = held;
    }
    return mix_double(mix(mix(mix(a, b), c), previous), x - y);
}

static uint64_t value_from_before_the_last_step(int round) {
    int current = round, before;
    do {
        before = current;
        current += 3;
    } while (current % 7 != 0);
    return mix(before, current);
}

int main(void) {
    RUN_HOT(rotation);
    RUN_HOT(value_from_before_the_last_step);
    return 0;
}
