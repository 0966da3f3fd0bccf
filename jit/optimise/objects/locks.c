#include "jit/optimise/objects/locks.h"

#include "jit/optimise/analysis/escape.h"

#include <pthread.h>

static uint32_t remove_from(const Ir *ir, LLVMValueRef object) {
    ObjectUses uses = escape_find_uses(ir->arena, object);
    if (uses.escapes)
        return 0;
    LIST_EACH (call, uses.mutex_calls)
        if (LLVMGetFirstUse(*call))
            return 0;
    uint32_t count = 0;
    LIST_EACH (call, uses.mutex_calls) {
        count += ir_calls(*call, "pthread_mutex_lock");
        ir_build_before(ir, *call);
        if (ir_calls(*call, "pthread_mutex_init")) /* the object may yet be copied elsewhere */
            LLVMBuildMemSet(ir->builder, LLVMGetOperand(*call, 0), LLVMConstNull(ir->i8),
                            ir_i64(ir, sizeof(pthread_mutex_t)), 1);
        LLVMInstructionEraseFromParent(*call);
    }
    return count;
}

uint32_t locks_remove(Pipeline *pipeline) {
    Arena *arena = pipeline->ir.arena;
    if (!LLVMGetNamedFunction(pipeline->ir.module, "pthread_mutex_lock"))
        return 0;
    ValueList instructions = ir_instructions(arena, pipeline->function), objects = {0};
    LIST_EACH (value, instructions)
        if (LLVMIsAAllocaInst(*value) || escape_is_allocation(*value))
            LIST_PUSH(arena, objects, *value);
    uint32_t count = 0;
    LIST_EACH (object, objects)
        count += remove_from(&pipeline->ir, *object);
    return count;
}
