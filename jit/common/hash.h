/* FNV-1a. It guards against damage, not against malice. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t hash_bytes(uint64_t state, const void *bytes, size_t length) {
    for (size_t i = 0; i < length; i++)
        state = (state ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return state;
}
