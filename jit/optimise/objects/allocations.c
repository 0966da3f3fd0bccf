#include "jit/optimise/objects/allocations.h"

#include "jit/optimise/analysis/escape.h"

enum { LARGEST_OBJECT = 512, STACK_BUDGET = 1024 };

/* 0 for anything but a small allocation of a known size. */
static uint64_t allocated_bytes(LLVMValueRef call) {
    if (!escape_is_allocation(call))
        return 0;
    uint64_t bytes = 1;
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++) {
        LLVMValueRef factor = LLVMIsAConstantInt(LLVMGetOperand(call, i));
        if (!factor || LLVMConstIntGetZExtValue(factor) > LARGEST_OBJECT)
            return 0;
        bytes *= LLVMConstIntGetZExtValue(factor);
    }
    return bytes <= LARGEST_OBJECT && ir_has_kind(call, LLVMPointerTypeKind) ? bytes : 0;
}

/* The objects that one call makes in a loop now share a place, though each may hold another type.
 * LLVM takes accesses of different types to be apart. */
static void forget_types(const Ir *ir, const ValueList *accesses) {
    LIST_EACH (access, *accesses) {
        LLVMSetMetadata(*access, ir_metadata_kind(ir, "tbaa"), NULL);
        LLVMSetMetadata(*access, ir_metadata_kind(ir, "tbaa.struct"), NULL);
    }
}

static void move_to_stack(const Pipeline *pipeline, LLVMValueRef call, const ObjectUses *uses) {
    const Ir *ir = &pipeline->ir;
    uint64_t bytes = allocated_bytes(call);
    LLVMValueRef local = ir_add_local(ir, pipeline->function, bytes);
    ir_build_before(ir, call);
    if (ir_calls(call, "calloc"))
        LLVMBuildMemSet(ir->builder, local, LLVMConstNull(ir->i8), ir_i64(ir, (int64_t)bytes), 1);
    forget_types(ir, &uses->accesses);
    LIST_EACH (release, uses->frees)
        LLVMInstructionEraseFromParent(*release);
    ir_replace(call, local);
}

uint32_t allocations_move_to_stack(Pipeline *pipeline) {
    Arena *arena = pipeline->ir.arena;
    if (!ir_attribute(pipeline->function, WHOLE_FUNCTION, "norecurse"))
        return 0;
    ValueList instructions = ir_instructions(arena, pipeline->function), calls = {0};
    LIST_EACH (instruction, instructions)
        if (allocated_bytes(*instruction))
            LIST_PUSH(arena, calls, *instruction);
    uint64_t budget = STACK_BUDGET;
    uint32_t count = 0;
    LIST_EACH (call, calls) {
        ObjectUses uses = escape_find_uses(arena, *call);
        if (uses.escapes || allocated_bytes(*call) > budget)
            continue;
        budget -= allocated_bytes(*call);
        move_to_stack(pipeline, *call, &uses);
        count++;
    }
    return count;
}
