/* Vector types in arithmetic, comparisons, lanes, calls and loops. */
#include "../hot.h"

typedef uint32_t Words __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));
typedef uint8_t Bytes __attribute__((vector_size(8)));
typedef double Doubles __attribute__((vector_size(32)));

static Words scramble(Words a, Words b) {
    return (a * b + (a >> 3)) ^ (Words)(a < b);
}

static uint64_t lanes(int round) {
    Words words = {round, round + 1, 7, (uint32_t)noise(round, 0)};
    Doubles sums = {0};
    int steps = early_then_late(round, 3, 4);
    for (int i = 0; i < steps; i++) {
        words = scramble(words, __builtin_shufflevector(words, words, 3, 0, 1, 2));
        words[(round + i) & 3] += i;
        sums += __builtin_convertvector(words, Doubles) / 3.0;
    }
    Floats floats = __builtin_convertvector(words, Floats) * 0.5F;
    Bytes bytes = (Bytes)noise(round, 1) + 200;
    return mix_double(mix_double((uint64_t)bytes, floats[round & 3]), sums[0] + sums[3]);
}

int main(void) {
    RUN_HOT(lanes);
    return 0;
}
