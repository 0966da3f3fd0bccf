/* Each kind of parameter and result that baseline code passes itself, in registers and beyond them,
 * directly and through a pointer. */
#include "../hot.h"

#define APART __attribute__((noinline)) static

typedef struct Pair {
    int64_t number;
    const char *text;
} Pair;

APART uint64_t narrow(bool a, int8_t b, uint8_t c, int16_t d, uint16_t e, int32_t f, uint32_t g,
                      bool h, int8_t i, uint8_t j, int16_t k, uint16_t l) {
    uint64_t hash = mix(mix(mix(a, b), mix(c, d)), mix(mix(e, f), mix(g, h)));
    return mix(hash, mix(mix(i, j), mix(k, l)));
}

APART float floats(float a, double b, int c, double d, float e, double f, double g, double h,
                   double i, float j, double k, long l) {
    return (float)(a - b * c + d * 3 - e * 5 + f * 7 - g * 9 + h * 11 - i * 13 + j * 15 - k +
                   (int)l);
}

/* Each argument must move to the register of another. */
APART uint64_t rotate(uint64_t a, uint64_t b, uint64_t c, uint64_t d, uint64_t e, int depth) {
    if (!depth)
        return mix(a, mix(b, mix(c, mix(d, e))));
    return rotate(b, a, d, e, c, depth - 1) ^ rotate(e, d, c, b, a, 0);
}

APART Pair pair(int64_t number) {
    return (Pair){-number, "abcdefgh" + (number & 7)};
}

#define NARROWS(name, type)                                                                        \
    APART type name(uint64_t bits) {                                                               \
        return (type)(bits >> 7);                                                                  \
    }
NARROWS(to_i8, int8_t)
NARROWS(to_u8, uint8_t)
NARROWS(to_i16, int16_t)
NARROWS(to_u16, uint16_t)
NARROWS(to_u32, uint32_t)

APART bool is_odd(uint64_t bits) {
    return bits & 1;
}

static uint64_t parameters(int round) {
    __typeof__(narrow) *volatile through_pointer = narrow;
    uint64_t n = noise(round, 0), m = noise(round, 1);
    return narrow(n & 1, n >> 1, n >> 9, n >> 17, n >> 33, m, m >> 9, m & 1, m >> 2, m >> 3, m >> 4,
                  m >> 5) +
           through_pointer(m & 1, m, m, m, m, n, n, n & 2, n, n, n, n) +
           rotate(n, m, n + 1, m + 2, round, round % 4);
}

static uint64_t floating(int round) {
    char text[200];
    float x = (float)round / 8;
    float sum =
        floats(x, x + 1, round, x + 2, x + 3, x + 4, x + 5, x + 6, x + 7, x + 8, x + 9, -round);
    snprintf(text, sizeof text, "%g %d %g %g %g %g %g %g %g %g %g %d %d %d %d", sum, round, x,
             x + 1., x + 2., x + 3., x + 4., x + 5., x + 6., x + 7., x + 8., 1, 2, 3, round);
    uint64_t hash = 0;
    for (const char *each = text; *each; each++)
        hash = mix(hash, *each);
    return hash;
}

static uint64_t results(int round) {
    uint64_t n = noise(round, 2);
    Pair both = pair((int64_t)(n >> 1));
    return mix(mix(mix(to_i8(n), to_u8(n)), mix(to_i16(n), to_u16(n))),
               mix(mix(to_u32(n), is_odd(n)), mix(both.number, *both.text)));
}

int main(void) {
    RUN_HOT(parameters);
    RUN_HOT(floating);
    RUN_HOT(results);
    return 0;
}
