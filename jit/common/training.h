/* What aotjit-cc and the runtime agree on about stored profiles. docs/image.md has the format. */
#pragma once

#include "jit/common/image.h"

#include <stddef.h>

#define PROFILE_MAGIC "aotjit-profile "
#define PROFILE_VERSION "1"

/* How a function is written in a profile. Its nodes are numbered as its Places are. */
typedef struct FunctionKey {
    Word key;        /* in key_strings */
    Word first_node; /* in node_outcomes */
    Word node_count;
} FunctionKey;

/* In node_outcomes, which otherwise says how many counts a node has. */
#define OUTCOMES_OF_INDIRECT_CALL NO_INDEX

#define KEY_TABLES(TABLE)                                                                          \
    TABLE(keys, const FunctionKey, "one a function")                                               \
    TABLE(key_strings, const char, "each ending in a zero")                                        \
    TABLE(node_outcomes, const Word, "one a node")                                                 \
    TABLE(was_optimised, const Word, "one element: as for prepare_module")

/* FNV-1a. */
static inline uint64_t profile_checksum(const char *text, size_t length) {
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)text[i]) * 0x100000001b3U;
    return hash;
}
