/* How native code reads and writes values in an interpreter frame. */
#pragma once

#include "jit/common/image.h"
#include "jit/ir/ir.h"

Word slots_needed(const Ir *ir, LLVMTypeRef type);
/* `index` is an integer value. */
LLVMValueRef slots_build_load(const Ir *ir, LLVMTypeRef type, LLVMValueRef frame,
                              LLVMValueRef index);
void slots_build_store(const Ir *ir, LLVMValueRef value, LLVMValueRef frame, LLVMValueRef index);
/* Adds what the slots of `value` would hold to `contents`, each as a pointer or an i64, and returns
 * how many they are. The builder must be at the end of a block. */
Word slots_build_contents(const Ir *ir, LLVMValueRef value, ValueList *contents);
