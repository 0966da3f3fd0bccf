#include "jit/optimise/analysis/memory.h"

#include "jit/optimise/analysis/evolution.h"
#include "jit/optimise/core/guard.h"

#include <stdlib.h>

static bool touches_memory(LLVMValueRef call) {
    return !LLVMIsAIntrinsicInst(call) || ir_takes_pointer(call) || bridge_may_write(call);
}

LoopMemory memory_of_loop(const Analysis *analysis, const Loop *loop) {
    Arena *arena = analysis->ir->arena;
    LoopMemory memory = {0};
    ValueList instructions = loop_instructions(arena, loop);
    LIST_EACH (each, instructions) {
        LLVMValueRef value = *each;
        bool is_call = LLVMIsACallInst(value);
        if (is_call && (is_guard(value) || is_checkpoint(value) || ir_is_hint(value)))
            continue;
        if (ir_is_plain_access(value))
            LIST_PUSH(arena, memory.accesses, value);
        else if (is_call && touches_memory(value))
            LIST_PUSH(arena, memory.calls, value);
        else if (bridge_may_write(value)) /* which LLVM says of a volatile or ordered load too */
            memory.synchronises = true;
        if (bridge_may_write(value))
            LIST_PUSH(arena, memory.writes, value);
    }
    return memory;
}

/* NULL unless it is the same in every iteration. */
static LLVMValueRef fixed_base(const Analysis *analysis, const Loop *loop, LLVMValueRef access) {
    Formula address = formula_of(analysis->bridge, ir_accessed_address(access));
    LLVMValueRef base = address ? formula_base(analysis->bridge, address) : NULL;
    return base && !loop_defines(&analysis->cfg, loop, base) ? base : NULL;
}

/* Whether both are to one element, which is another in each iteration. */
static bool share_only_their_own(const Analysis *analysis, const Loop *loop, LLVMValueRef store,
                                 LLVMValueRef other) {
    LLVMValueRef address = ir_accessed_address(store);
    uint64_t bytes = ir_accessed_bytes(analysis->ir, store);
    Formula step = evolution_step(analysis, loop, address);
    return step && formula_kind(step) == FORMULA_CONSTANT &&
           formula_constant(step) == (int32_t)formula_constant(step) &&
           (uint64_t)llabs(formula_constant(step)) >= bytes &&
           ir_accessed_bytes(analysis->ir, other) == bytes &&
           formula_of(analysis->bridge, ir_accessed_address(other)) ==
               formula_of(analysis->bridge, address);
}

/* A promise that accesses are apart starts afresh at a call: LLVM's own at a hint, and that of an
 * alias check at its fence. So in a loop with no call, each one holds across iterations. */
bool memory_iterations_are_independent(const Analysis *analysis, const Loop *loop) {
    LoopMemory memory = memory_of_loop(analysis, loop);
    ValueList instructions = loop_instructions(analysis->ir->arena, loop);
    LIST_EACH (value, instructions)
        if (ir_is_hint(*value))
            return false;
    if (memory.calls.count || memory.synchronises)
        return false;
    LIST_EACH (store, memory.writes) {
        LLVMValueRef base = fixed_base(analysis, loop, *store);
        LIST_EACH (other, memory.accesses) {
            LLVMValueRef other_base = fixed_base(analysis, loop, *other);
            if (!share_only_their_own(analysis, loop, *store, *other) &&
                (*other == *store || !base || !other_base ||
                 bridge_may_share_object(analysis->bridge, *store, base, *other, other_base)))
                return false;
        }
    }
    return true;
}
