/* Two branches that go untaken until late, and then only if there is an argument. The condition of
 * one stays the same within its loop; that of the other does not. */
#include "../../hot.h"

static int items[32];

static int invariant_condition(const int *weights) {
    int sum = 0;
    for (int i = 0; i < COUNT(items); i++) {
        if (!weights)
            sum += printf("%s", "");
        else
            sum += items[i] * weights[i];
    }
    return sum;
}

static int varying_condition(void) {
    int sum = 0;
    for (int i = 0; i < COUNT(items); i++) {
        if (items[i] < 0)
            sum /= items[i];
        sum += items[i];
    }
    return sum;
}

int main(int argc, char **argv) {
    (void)argv;
    uint64_t hash = 0;
    for (int round = 0; round < ROUNDS; round++) {
        bool surprise = early_then_late(round, 0, argc > 1);
        items[round % COUNT(items)] = surprise ? -2 : round;
        hash = mix(mix(hash, invariant_condition(surprise ? NULL : items)), varying_condition());
    }
    printf("%" PRIx64 "\n", hash);
    return 0;
}
