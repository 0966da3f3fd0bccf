/* Half and quadruple precision, which compile to calls of the compiler's support library. */
#include "../hot.h"

#ifdef __x86_64__
typedef __float128 Quad;
#else
typedef long double Quad;
#endif

static Quad third(Quad value) {
    return value / 3;
}

static uint64_t precisions(int round) {
    _Float16 half = (_Float16)((float)round * 0.37F);
    Quad quad = third(round + 1);
    return mix_double(mix_double(quad > 100, (float)half), (double)(quad - (double)quad));
}

int main(void) {
    RUN_HOT(precisions);
    return 0;
}
