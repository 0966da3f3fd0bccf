/* Half of a difference is rounded towards zero, whatever a test has shown about its sign. */
#include "../hot.h"

#define MIDPOINT(name, test)                                                                       \
    static uint64_t name(int round) {                                                              \
        int low = (int)(noise(round, 0) % 16) - 8, high = (int)(noise(round, 1) % 16) - 8;         \
        uint64_t hash = 0;                                                                         \
        if (test)                                                                                  \
            hash = mix(opaque(1), low + (high - low) / 2);                                         \
        else                                                                                       \
            hash = mix(opaque(2), high + (high - low) / 4 + (low - high) / 8);                     \
        return hash + (high - low) / 3;                                                            \
    }

MIDPOINT(ordered, low <= high)
MIDPOINT(reversed, low > high)
MIDPOINT(unequal, low != high)
MIDPOINT(without_signs, (unsigned)low < (unsigned)high)
MIDPOINT(with_another_test, low < high && round % 3 == 0)
MIDPOINT(or_another_test, low < high || round % 3 == 0)

int main(void) {
    RUN_HOT(ordered);
    RUN_HOT(reversed);
    RUN_HOT(unequal);
    RUN_HOT(without_signs);
    RUN_HOT(with_another_test);
    RUN_HOT(or_another_test);
    return 0;
}
