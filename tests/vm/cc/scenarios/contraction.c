/* Prints how often a * b + c differed from its first result: a fused multiply-add rounds once. */
#include "../../hot.h"

static double multiply_add(double a, double b, double c) {
    return a * b + c;
}

int main(void) {
    volatile double tenth = 0.1, ten = 10, minus_one = -1;
    double first = multiply_add(tenth, ten, minus_one);
    int changes = 0;
    for (int i = 0; i < 10 * ROUNDS; i++)
        changes += multiply_add(tenth, ten, minus_one) != first;
    printf("%d\n", changes);
    return 0;
}
