/* The line table of an object, as LLVM's own reader of DWARF finds it. */
#pragma once

#include <llvm-c/Core.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef void LineVisitor(void *context, uint32_t offset, uint32_t line);

/* In the order of the offsets, for an object with one function. */
void line_table_visit(LLVMMemoryBufferRef object, LineVisitor *visit, void *context);

#ifdef __cplusplus
}
#endif
