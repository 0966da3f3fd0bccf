#include "jit/optimise/analysis/escape.h"

#include "jit/optimise/core/guard.h"

static bool calls_library(LLVMValueRef value, const char *name) {
    return ir_calls(value, name) && LLVMIsDeclaration(ir_callee(value));
}

bool escape_is_allocation(LLVMValueRef value) {
    return calls_library(value, "malloc") || calls_library(value, "calloc");
}

static bool is_mutex_call(LLVMValueRef call) {
    return calls_library(call, "pthread_mutex_lock") ||
           calls_library(call, "pthread_mutex_unlock") ||
           calls_library(call, "pthread_mutex_destroy") ||
           (calls_library(call, "pthread_mutex_init") && LLVMIsNull(LLVMGetOperand(call, 1)));
}

static bool is_access(LLVMValueRef user, LLVMValueRef address) {
    if (LLVMIsALoadInst(user) || LLVMIsAStoreInst(user))
        return ir_accessed_value(user) != address;
    return ir_is_block_write(user);
}

static bool is_harmless(LLVMValueRef user) {
    return ir_is_hint(user) || LLVMIsAICmpInst(user) || is_guard(user) || is_checkpoint(user);
}

static void collect(Arena *arena, LLVMValueRef address, ObjectUses *uses) {
    EACH_USE (use, address) {
        LLVMValueRef user = LLVMGetUser(use);
        if (calls_library(user, "free"))
            LIST_PUSH(arena, uses->frees, user);
        else if (is_mutex_call(user))
            LIST_PUSH(arena, uses->mutex_calls, user);
        else if (is_access(user, address))
            LIST_PUSH(arena, uses->accesses, user);
        else if (ir_is_gep(user))
            collect(arena, user, uses);
        else
            uses->escapes |= !is_harmless(user);
    }
}

ObjectUses escape_find_uses(Arena *arena, LLVMValueRef object) {
    ObjectUses uses = {0};
    collect(arena, object, &uses);
    return uses;
}
