/* These guard against damage, not against malice. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

/* FNV-1a. */
static inline uint64_t hash_bytes(uint64_t state, const void *bytes, size_t length) {
    for (size_t i = 0; i < length; i++)
        state = (state ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return state;
}

/* A word at a time, for much data and for hashes of hashes. */
static inline uint64_t hash_add(uint64_t hash, uint64_t word) {
    hash = ((hash << 27 | hash >> 37) ^ word) * 0x9e3779b97f4a7c15U + 0x632be59bd9b4e019U;
    return hash ^ hash >> 29;
}

static inline uint64_t hash_add_bytes(uint64_t hash, const void *start, size_t bytes) {
    typedef uint64_t __attribute__((aligned(1), may_alias)) Unaligned;
    const unsigned char *next = start;
    hash = hash_add(hash, bytes);
    for (; bytes >= sizeof(uint64_t); bytes -= sizeof(uint64_t), next += sizeof(uint64_t))
        hash = hash_add(hash, *(const Unaligned *)next);
    while (bytes--)
        hash = hash_add(hash, *next++);
    return hash;
}
