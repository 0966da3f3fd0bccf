/* The source's own types, which bitcode shows only where it was compiled with -g. LLVM's C API
 * cannot read them. */
#pragma once

#include <llvm-c/Types.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Of the type of a function or variable, or 0 if that is not known. Qualifiers and typedefs do not
 * count, and a struct, union or enum counts by its name. */
uint32_t debug_types_hash(LLVMValueRef symbol);

typedef void EnumeratorVisitor(void *context, const char *path, const char *name, uint64_t value);

/* Leaves out an enum that has no name and is the type of nothing, since it only names numbers. */
void debug_types_visit_enumerators(LLVMModuleRef module, EnumeratorVisitor *visit, void *context);

#ifdef __cplusplus
}
#endif
