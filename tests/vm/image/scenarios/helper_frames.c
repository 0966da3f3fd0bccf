/* A deep recursion whose helpers have a buffer, on the stack or the heap. If its own frame took on
 * either, the stack would overflow. */
#include "../../hot.h"

enum { BYTES = 900, WORDS = 60 };

__attribute__((noinline)) static uint64_t use(unsigned char *buffer, int seed) {
    memset(buffer, seed, BYTES);
    return buffer[opaque(7)];
}

static uint64_t on_stack(int seed) {
    unsigned char buffer[BYTES];
    return use(buffer, seed);
}

#define STIR(shift)                                                                                \
    hash = mix(hash, first[hash % WORDS]) + mix(hash, second[(hash >> (shift)) % WORDS]);          \
    first[hash % WORDS] = hash
#define STIR_THRICE(shift)                                                                         \
    STIR(shift);                                                                                   \
    STIR((shift) + 1);                                                                             \
    STIR((shift) + 2)

/* Too long for the first round of inlining. */
static uint64_t on_heap(int seed) {
    uint64_t *first = calloc(WORDS, sizeof *first), *second = calloc(WORDS, sizeof *second);
    uint64_t hash = (uint64_t)seed;
    for (int i = 0; i < WORDS; i++)
        second[i] = noise(seed, i);
    STIR_THRICE(1);
    STIR_THRICE(4);
    STIR_THRICE(7);
    STIR_THRICE(10);
    free(first);
    free(second);
    return hash;
}

static uint64_t descend(int depth) {
    uint64_t sum = on_stack(depth) + on_heap(depth);
    return depth ? mix(descend(depth - 1), sum) : sum;
}

static uint64_t by_pointer(int seed) {
    return on_stack(seed) + 1;
}

static uint64_t descend_with(int depth, uint64_t (*helper)(int seed)) {
    uint64_t sum = helper(depth);
    return depth ? mix(descend_with(depth - 1, helper), sum) : sum;
}

int main(void) {
    int depth = opaque(getenv("EARLY_ROUNDS_ONLY") ? 100 : 30000);
    printf("%" PRIx64 "\n", descend_with(depth, by_pointer));
    printf("%" PRIx64 "\n", descend(depth));
    return 0;
}
