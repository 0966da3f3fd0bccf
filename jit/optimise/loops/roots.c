#include "jit/optimise/loops/roots.h"

#include "jit/optimise/analysis/memory.h"

static bool is_root(LLVMValueRef value) {
    return ir_sets_only_errno(value) && !ir_attribute(value, WHOLE_FUNCTION, "strictfp") &&
           (ir_calls(value, "sqrt") || ir_calls(value, "sqrtf"));
}

static bool cannot_see_errno(const Analysis *analysis, const LoopMemory *memory) {
    LIST_EACH (call, memory->calls) {
        if (!is_root(*call))
            return false;
        LIST_EACH (access, memory->accesses)
            if (bridge_may_modify(analysis->bridge, *call, *access))
                return false;
    }
    return !memory->synchronises;
}

static void replace_root(const Ir *ir, LLVMValueRef call, LLVMValueRef is_owed) {
    ir_build_before(ir, call);
    LLVMValueRef number = LLVMGetOperand(call, 0);
    LLVMTypeRef type = LLVMTypeOf(number);
    LLVMValueRef fails = LLVMBuildFCmp(ir->builder, LLVMRealOLT, number, LLVMConstNull(type), "");
    LLVMValueRef was_owed = LLVMBuildLoad2(ir->builder, ir->i1, is_owed, "");
    LLVMBuildStore(ir->builder, LLVMBuildOr(ir->builder, was_owed, fails, ""), is_owed);
    const char *name = ir_calls(call, "sqrt") ? "llvm.sqrt.f64" : "llvm.sqrt.f32";
    ir_replace(call, ir_build_call(ir, name, type, &number, 1));
}

/* Takes the root of -1 if errno is owed, and else of 0, for which LLVM skips the call. */
static void settle(const Ir *ir, const Block *block, LLVMValueRef root, LLVMValueRef is_owed) {
    ir_build_before(ir, ir_first_after_phis(block->ref));
    LLVMValueRef call = LLVMInstructionClone(root);
    LLVMValueRef owed = LLVMBuildLoad2(ir->builder, ir->i1, is_owed, "");
    LLVMSetOperand(call, 0, LLVMBuildSIToFP(ir->builder, owed, LLVMTypeOf(root), ""));
    /* It stands for the roots of all iterations, and `restrict` spoke of only one. */
    LLVMSetMetadata(call, ir_metadata_kind(ir, "noalias"), NULL);
    LLVMInsertIntoBuilder(ir->builder, call);
    LLVMBuildStore(ir->builder, LLVMConstNull(ir->i1), is_owed);
}

static uint32_t defer_errno(const Analysis *analysis, const Loop *loop) {
    const Ir *ir = analysis->ir;
    LoopMemory memory = memory_of_loop(analysis, loop);
    if (!memory.calls.count || !cannot_see_errno(analysis, &memory))
        return 0;
    ir_build_before(ir, LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(analysis->function)));
    LLVMValueRef is_owed = LLVMBuildAlloca(ir->builder, ir->i1, "");
    LLVMBuildStore(ir->builder, LLVMConstNull(ir->i1), is_owed);
    LIST_EACH (block, loop->blocks)
        LIST_EACH (next, (*block)->successors)
            if (!loop_contains(loop, *next))
                settle(ir, *next, memory.calls.items[0], is_owed);
    LIST_EACH (root, memory.calls)
        replace_root(ir, *root, is_owed);
    return memory.calls.count;
}

uint32_t roots_defer_errno(Pipeline *pipeline) {
    LLVMModuleRef module = pipeline->ir.module;
    return LLVMGetNamedFunction(module, "sqrt") || LLVMGetNamedFunction(module, "sqrtf")
               ? analysis_each_loop(pipeline, SKIP_INSIDE_CHANGED, defer_errno)
               : 0;
}
