/* Reads the profile, which was copied while the program was writing to it. */
#pragma once

#include "jit/speculate/job.h"

/* What a site has seen, the commonest first. */
typedef struct Observed {
    int64_t values[SITE_VALUES];
    uint32_t counts[SITE_VALUES];
    uint32_t length;
    uint64_t others;  /* how often it saw anything else */
    bool is_reliable; /* it saw nothing else, and its guards have not failed too often */
} Observed;

Observed profile_observed(const Image *image, Word index);
uint32_t profile_count(const Image *image, Word count);
void profile_add_weights(const Source *source, bool is_root);
/* LLVM takes branch weights for measurements only in a function that has this. */
void profile_set_entry_count(const Ir *ir, LLVMValueRef function, uint64_t count);
