/* Reads the profile, which was copied while the program was writing to it. */
#pragma once

#include "jit/speculate/job.h"
#include "jit/speculate/observed.h"

uint32_t profile_count(const Image *image, Word count);
void profile_add_weights(const Source *source, bool is_root);
/* LLVM takes branch weights for measurements only in a function that has this. */
void profile_set_entry_count(const Ir *ir, LLVMValueRef function, uint64_t count);
