/* Pointers to library functions, which may share an address with one that promises more. */
#include "../hot.h"

#include <errno.h>

typedef void *Copier(void *, const void *, size_t);

Copier *copiers[] = {memcpy, memmove};

__attribute__((noinline)) static void shift(Copier *copy, char *to, const char *from) {
    copy(to, from, 200);
}

static uint64_t overlapping(int round) {
    static char bytes[400], other[400];
    for (int i = 0; i < COUNT(bytes); i++)
        bytes[i] = (char)(i + round);
    shift(opaque(round) < 0 ? memcpy : memmove, bytes + 3, bytes);
    shift(copiers[1], bytes, bytes + 7);
    copiers[0](other, bytes, sizeof other);
    uint64_t hash = 0;
    for (int i = 0; i < COUNT(other); i++)
        hash = mix(hash, other[i]);
    return hash;
}

__attribute__((noinline)) static double square(double (*power)(double, double), double x) {
    return power(x, 2);
}

static uint64_t overflowing(int round) {
    errno = 0;
    double result = square(opaque(round) < 0 ? fmod : pow, 1e200 + round);
    return mix_double(errno, result);
}

int main(void) {
    RUN_HOT(overlapping);
    RUN_HOT(overflowing);
    return 0;
}
