/* More that LLVM's C API hides, which only work on a whole program needs. */
#pragma once

#include <llvm-c/Error.h>
#include <llvm-c/TargetMachine.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Runs a recipe of function passes on one function, and leaves the rest of its module alone. */
LLVMErrorRef bridge_run_passes(LLVMValueRef function, const char *recipe,
                               LLVMTargetMachineRef machine);
/* How often each block ran, by the entry count and the branch weights, in the function's order.
 * Zeros if it has no entry count. */
void bridge_block_counts(LLVMValueRef function, uint64_t *counts);
/* Gives the module a profile summary, by which LLVM tells hot code from cold. */
void bridge_summarise_profile(LLVMModuleRef module, const uint64_t *counts, size_t length);
/* Whether LLVM knows a library function by this global's name. */
bool bridge_has_library_name(LLVMValueRef global);

#ifdef __cplusplus
}
#endif
