/* Escape analysis: an object that no other code can reach needs neither the heap nor a lock. */
#include "jit/compiler/job.h"

#include <string.h>

enum { LARGEST_OBJECT = 512, STACK_BUDGET = 1024 };

/* The calls that an object may be passed to without escaping. */
typedef struct Uses {
    ValueList frees;
    ValueList mutex_calls;
    bool initialises_mutex;
} Uses;

static bool is_lock_call(LLVMValueRef call) {
    return ir_calls(call, "pthread_mutex_lock") || ir_calls(call, "pthread_mutex_unlock") ||
           ir_calls(call, "pthread_mutex_destroy");
}

/* With no attributes, and so of the default kind. */
static bool is_plain_mutex_init(LLVMValueRef call) {
    return ir_calls(call, "pthread_mutex_init") && LLVMIsNull(LLVMGetOperand(call, 1));
}

static bool is_harmless(LLVMValueRef user, LLVMValueRef address) {
    if (LLVMIsALoadInst(user) || LLVMIsAStoreInst(user))
        return ir_accessed_value(user) != address;
    return ir_is_hint(user) || ir_is_block_write(user) || is_marker(user) || LLVMIsAICmpInst(user);
}

/* A phi counts as an escape, so an allocation in a loop is dead before it is made again. */
static bool collect_uses(const Job *job, LLVMValueRef address, Uses *uses) {
    EACH_USE (use, address) {
        LLVMValueRef user = LLVMGetUser(use);
        if (ir_calls(user, "free")) {
            LIST_PUSH(job->ir.arena, uses->frees, user);
        } else if (is_lock_call(user) || is_plain_mutex_init(user)) {
            LIST_PUSH(job->ir.arena, uses->mutex_calls, user);
            uses->initialises_mutex |= !is_lock_call(user);
        } else if (ir_is_gep(user) ? !collect_uses(job, user, uses) : !is_harmless(user, address)) {
            return false;
        }
    }
    return true;
}

bool escape_is_private(const Job *job, LLVMValueRef object) {
    Uses uses = {0};
    return collect_uses(job, object, &uses);
}

bool escape_can_move(const Job *job, LLVMValueRef object) {
    Uses uses = {0};
    return collect_uses(job, object, &uses) && !uses.mutex_calls.count;
}

/* UINT64_MAX for anything but an allocation of a known size. */
static uint64_t allocated_bytes(LLVMValueRef call) {
    if (!ir_calls(call, "malloc") && !ir_calls(call, "calloc"))
        return UINT64_MAX;
    uint64_t bytes = 1;
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++) {
        LLVMValueRef factor = LLVMIsAConstantInt(LLVMGetOperand(call, i));
        if (!factor || LLVMConstIntGetZExtValue(factor) > LARGEST_OBJECT)
            return UINT64_MAX;
        bytes *= LLVMConstIntGetZExtValue(factor);
    }
    return bytes;
}

/* A mutex that checks for errors reports misuse, so unless its kind is known, nobody may ask. */
static void remove_locks(Job *job, const Uses *uses) {
    LIST_EACH (call, uses->mutex_calls)
        if (!uses->initialises_mutex && LLVMGetFirstUse(*call))
            return;
    LIST_EACH (call, uses->mutex_calls) {
        job->tally.removed_locks += ir_calls(*call, "pthread_mutex_lock");
        ir_replace(*call, LLVMConstNull(LLVMTypeOf(*call)));
    }
}

static void move_to_stack(Job *job, LLVMValueRef call, uint64_t bytes, const Uses *uses) {
    const Ir *ir = &job->ir;
    LLVMValueRef local = ir_add_local(ir, job->root, bytes);
    ir_build_before(ir, call);
    if (ir_calls(call, "calloc"))
        LLVMBuildMemSet(ir->builder, local, LLVMConstNull(ir->i8), ir_i64(ir, (int64_t)bytes), 1);
    LIST_EACH (release, uses->frees)
        LLVMInstructionEraseFromParent(*release);
    ir_replace(call, local);
    job->tally.removed_allocations++;
}

bool escape_has_candidates(const Job *job) {
    return LLVMGetNamedFunction(job->ir.module, "free") ||
           LLVMGetNamedFunction(job->ir.module, "pthread_mutex_lock");
}

void escape_remove(Job *job) {
    ValueList instructions = ir_instructions(job->ir.arena, job->root), objects = {0};
    LIST_EACH (instruction, instructions)
        if (LLVMIsAAllocaInst(*instruction) || allocated_bytes(*instruction) <= LARGEST_OBJECT)
            LIST_PUSH(job->ir.arena, objects, *instruction);
    uint64_t budget = STACK_BUDGET;
    LIST_EACH (object, objects) {
        Uses uses = {0};
        if (!collect_uses(job, *object, &uses))
            continue;
        remove_locks(job, &uses);
        uint64_t bytes = allocated_bytes(*object);
        if (bytes && bytes <= budget) {
            budget -= bytes;
            move_to_stack(job, *object, bytes, &uses);
        }
    }
}
