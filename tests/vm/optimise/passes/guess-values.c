#include "../subject.h"

SUBJECT static int changed_steady_divisor(int x, int divisor) {
    return x / divisor;
}

SUBJECT static int refused_many_divisors(int x, int divisor) {
    return x / divisor;
}

SUBJECT static int refused_divisor_of_each_element(const int *divisors) {
    int sum = 0;
    for (int i = 0; i < 4; i++)
        sum += 1000 / divisors[i];
    return sum;
}

static uint64_t step(int round) {
    static const int divisors[] = {3, 3, 3, 3};
    return changed_steady_divisor(round, early_then_late(round, 7, 9)) +
           refused_many_divisors(round, 1 + round % 10) + refused_divisor_of_each_element(divisors);
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
