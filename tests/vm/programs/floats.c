/* Arithmetic, ordered and unordered comparisons and conversions, with NaN, infinities and -0. */
#include "../hot.h"

#include <float.h>

static const double values[] = {0.0,  -0.0,         1.5,      -2.25,     0.1,
                                1e30, DBL_TRUE_MIN, INFINITY, -INFINITY, NAN};

static uint64_t special_values(int round) {
    double a = values[round % COUNT(values)], b = values[round / COUNT(values) % COUNT(values)];
    float x = (float)a, y = (float)b;
    double results[] = {a + b,
                        a - b,
                        a * b,
                        a / b,
                        -a,
                        fabs(a),
                        sqrt(a),
                        floor(a),
                        fmod(a, b),
                        x + y,
                        x - y,
                        x * y,
                        x / y,
                        -x,
                        a < b,
                        a <= b,
                        a == b,
                        a != b,
                        !(a > b),
                        !(a >= b),
                        x < y,
                        x >= y,
                        x != y,
                        isunordered(a, b),
                        islessgreater(x, y),
                        isinf(a) != 0,
                        a < b ? a : b};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT(results); i++)
        hash = mix_double(hash, results[i]);
    return hash;
}

static uint64_t conversions(int round) {
    uint64_t wide = noise(round, 0);
    uint64_t hash = mix_double(mix_double(0, (double)wide), (double)(int64_t)wide);
    hash = mix_double(mix_double(hash, (float)wide), (float)(int64_t)wide);
    hash = mix_double(mix_double(hash, (float)(uint32_t)wide), (double)(int8_t)wide);
    hash = mix(mix(hash, (uint64_t)((double)wide * 0.99)), (int64_t)((double)(int64_t)wide / 3));
    hash = mix(mix(hash, (uint32_t)((uint32_t)wide * 0.99)), (int16_t)((float)round * -1.7F));
    return mix(hash, (uint64_t)((float)wide * 0.9F));
}

int main(void) {
    RUN_HOT(special_values);
    RUN_HOT(conversions);
    return 0;
}
