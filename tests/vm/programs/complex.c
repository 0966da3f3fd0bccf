/* Complex numbers of each precision, passed and returned. */
#include "../hot.h"

#include <complex.h>

static double complex square_plus(double complex z, double complex c) {
    return z * z + c;
}

static float complex turn(float complex z) {
    return conjf(z) * (0.5F + 2.0F * I);
}

static long double complex halve(long double complex z) {
    return z / 2;
}

static uint64_t orbit(int round) {
    double complex c = round / 4096.0 - 0.25 * I, z = 0;
    for (int i = 0; i < 4; i++)
        z = square_plus(z, c);
    float complex turned = turn((float complex)z);
    return mix_double(mix_double(z == c, crealf(turned) - cimagf(turned)),
                      (double)cimagl(halve(z)));
}

int main(void) {
    RUN_HOT(orbit);
    return 0;
}
