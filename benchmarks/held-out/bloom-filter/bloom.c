/* A Bloom filter is sized for its error rate when it is made. Do its queries pay for that? */
#include <stdbool.h>

#include "common.h"

enum { KEYS = 1000 };

typedef struct {
    uint32_t bit_count;
    int hash_count;
    uint64_t *words;
} Filter;

typedef struct {
    Filter filter;
    uint64_t keys[KEYS];
} State;

static uint64_t hash(uint64_t key) {
    key = (key ^ key >> 31) * 0x9e3779b97f4a7c15U;
    return key ^ key >> 29;
}

static uint32_t position(const Filter *filter, uint64_t hashed, int i) {
    return ((uint32_t)hashed + (uint32_t)i * (uint32_t)(hashed >> 32)) % filter->bit_count;
}

static void add(Filter *filter, uint64_t key) {
    uint64_t hashed = hash(key);
    for (int i = 0; i < filter->hash_count; i++) {
        uint32_t bit = position(filter, hashed, i);
        filter->words[bit / 64] |= UINT64_C(1) << bit % 64;
    }
}

static bool may_contain(const Filter *filter, uint64_t key) {
    uint64_t hashed = hash(key);
    for (int i = 0; i < filter->hash_count; i++) {
        uint32_t bit = position(filter, hashed, i);
        if (!(filter->words[bit / 64] >> bit % 64 & 1))
            return false;
    }
    return true;
}

void *workload_setup(int64_t size) {
    State *state = allocate(1, sizeof *state);
    uint64_t seed = 1;
    uint32_t bit_count = (uint32_t)(size * KEYS * 1443 / 1000);
    state->filter = (Filter){bit_count, (int)size, allocate(bit_count / 64 + 1, sizeof(uint64_t))};
    for (int i = 0; i < KEYS; i++) {
        state->keys[i] = next_random(&seed);
        if (i % 4 != 0)
            add(&state->filter, state->keys[i]);
    }
    return state;
}

uint64_t run(void *argument) {
    const State *state = argument;
    uint64_t sum = 0;
    for (int i = 0; i < KEYS; i++)
        if (may_contain(&state->filter, state->keys[i]))
            sum += (uint64_t)i;
    return sum;
}
