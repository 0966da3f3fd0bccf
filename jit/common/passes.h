/* The names of the compiler's passes, which AOTJIT_OPTIONS can switch off. */
#pragma once

#include <stdint.h>

typedef enum PassId {
#define PASS(id, ...) PASS_##id,
#include "jit/common/passes.def"
#undef PASS
    PASS_COUNT
} PassId;

enum { PASS_IS_REQUIRED, PASS_IS_OPTIONAL };

/* A bit for each PassId. */
typedef uint64_t PassSet;

static inline PassSet pass_set_of(PassId pass) {
    return (PassSet)1 << pass;
}
