/* What the benchmarks share: memory, repeatable random input, and checksums. */
#ifndef BENCHMARKS_COMMON_H
#define BENCHMARKS_COMMON_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static inline void *allocate(int64_t count, size_t size) {
    void *memory = calloc((size_t)count, size);
    if (!memory)
        abort();
    return memory;
}

static inline uint32_t next_random(uint64_t *seed) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 33);
}

static inline int random_below(uint64_t *seed, int limit) {
    return (int)(next_random(seed) % (uint32_t)limit);
}

/* The sum of the 32-bit words of an array: cheap beside any kernel that filled it. */
static inline uint64_t checksum(const void *array, size_t bytes) {
    uint32_t sum = 0;
    for (size_t offset = 0; offset + sizeof sum <= bytes; offset += sizeof sum) {
        uint32_t word;
        memcpy(&word, (const char *)array + offset, sizeof word);
        sum += word;
    }
    return sum;
}

#endif
