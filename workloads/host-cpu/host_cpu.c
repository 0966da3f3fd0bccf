/* Does a portable binary get this CPU's instructions from a JIT? Baseline x86-64 has neither wide
 * vectors and a 32-bit vector multiply, which `dot` wants, nor an instruction that counts bits. */

#include <stdint.h>
#include <stdlib.h>

typedef struct {
    size_t count;
    uint32_t *left;
    uint32_t *right;
} Vectors;

void *workload_setup(int64_t size) {
    Vectors *vectors = malloc(sizeof *vectors);
    vectors->count = (size_t)size;
    vectors->left = malloc(vectors->count * sizeof *vectors->left);
    vectors->right = malloc(vectors->count * sizeof *vectors->right);
    for (size_t i = 0; i < vectors->count; i++) {
        vectors->left[i] = (uint32_t)i;
        vectors->right[i] = (uint32_t)i + 1;
    }
    return vectors;
}

void workload_teardown(void *state) {
    Vectors *vectors = state;
    free(vectors->left);
    free(vectors->right);
    free(vectors);
}

uint64_t dot(void *state) {
    const Vectors *vectors = state;
    uint32_t sum = 0;
    for (size_t i = 0; i < vectors->count; i++)
        sum += vectors->left[i] * vectors->right[i];
    return sum;
}

uint64_t count_bits(void *state) {
    const Vectors *vectors = state;
    uint32_t bits = 0;
    for (size_t i = 0; i < vectors->count; i++)
        bits += (uint32_t)__builtin_popcount(vectors->left[i]);
    return bits;
}
