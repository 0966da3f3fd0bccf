/* Changes the rounding with no call of fenv.h in view: by an intrinsic, by assembly, or else by a
 * function that is linked in. */
#include "../../hot.h"

#if defined BY_INTRINSIC
#include <xmmintrin.h>
static void round_up(bool up) {
    _MM_SET_ROUNDING_MODE(up ? _MM_ROUND_UP : _MM_ROUND_NEAREST);
}
#elif defined BY_ASSEMBLY
static void round_up(bool up) {
    unsigned control = up ? 0x5f80 : 0x1f80;
    __asm__ volatile("ldmxcsr %0" : : "m"(control));
}
#else
void round_up(bool up);
#endif

static uint64_t both_ways(int round) {
    double a = round + 1, b = opaque(7), nearest = a / b;
    round_up(true);
    double upper = a / b;
    round_up(false);
    return mix_double(mix_double(0, nearest), upper);
}

int main(void) {
    RUN_HOT(both_ways);
    return 0;
}
