/* A square root is one instruction, but for a negative number C has it set errno, and the call that
 * does so keeps the loop from being vectorised. Where nothing in a loop can tell, the loop only
 * notes that it has met such a number, and errno is set on each way out. */
#include "jit/compiler/hoist.h"

static bool is_root(LLVMValueRef value) {
    return ir_sets_only_errno(value) && (ir_calls(value, "sqrt") || ir_calls(value, "sqrtf"));
}

static bool is_harmless_call(LLVMValueRef call) {
    return is_marker(call) || ir_is_hint(call) ||
           (LLVMIsAIntrinsicInst(call) && !ir_takes_pointer(call));
}

static bool require_errno_unseen(Front *front, LLVMValueRef root, const ValueList *accesses) {
    LIST_EACH (access, *accesses)
        if (alias_may_write(front->hoister->job, root, *access) &&
            !extent_require_apart(front, extent_of(front, root), extent_of(front, *access)))
            return false;
    return true;
}

static void replace_root(Job *job, LLVMValueRef call) {
    const Ir *ir = &job->ir;
    if (!job->owes_errno) {
        ir_build_before(ir, LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(job->root)));
        job->owes_errno = LLVMBuildAlloca(ir->builder, ir->i1, "");
        LLVMBuildStore(ir->builder, LLVMConstNull(ir->i1), job->owes_errno);
    }
    ir_build_before(ir, call);
    LLVMValueRef number = LLVMGetOperand(call, 0);
    LLVMTypeRef type = LLVMTypeOf(number);
    LLVMValueRef fails = LLVMBuildFCmp(ir->builder, LLVMRealOLT, number, LLVMConstNull(type), "");
    LLVMValueRef owed = LLVMBuildLoad2(ir->builder, ir->i1, job->owes_errno, "");
    LLVMBuildStore(ir->builder, LLVMBuildOr(ir->builder, owed, fails, ""), job->owes_errno);
    const char *name = ir_calls(call, "sqrt") ? "llvm.sqrt.f64" : "llvm.sqrt.f32";
    LLVMReplaceAllUsesWith(call, ir_build_call(ir, name, type, &number, 1));
}

/* Takes the root of -1 if errno is owed. LLVM skips the call when it would do nothing. */
void roots_settle(const Job *job) {
    const Ir *ir = &job->ir;
    if (!job->owes_errno)
        return;
    LLVMTypeRef type = LLVMDoubleTypeInContext(ir->context);
    LLVMValueRef number = LLVMBuildSIToFP(
        ir->builder, LLVMBuildLoad2(ir->builder, ir->i1, job->owes_errno, ""), type, "");
    ir_build_call(ir, "sqrt", type, &number, 1);
    LLVMBuildStore(ir->builder, LLVMConstNull(ir->i1), job->owes_errno);
}

static void settle_after(const Job *job, const Loop *loop) {
    LIST_EACH (block, loop->blocks) {
        LIST_EACH (next, (*block)->successors) {
            if (loop_contains(loop, *next))
                continue;
            LLVMValueRef first = LLVMGetFirstInstruction((*next)->ref);
            while (LLVMIsAPHINode(first))
                first = LLVMGetNextInstruction(first);
            ir_build_before(&job->ir, first);
            roots_settle(job);
        }
    }
}

static bool free_roots(Hoister *hoister, const Loop *loop) {
    Job *job = hoister->job;
    ValueList roots = {0}, accesses = {0}, body = hoist_body(hoister, loop);
    LIST_EACH (value, body) {
        if (is_root(*value))
            LIST_PUSH(job->ir.arena, roots, *value);
        else if (ir_is_plain_access(*value))
            LIST_PUSH(job->ir.arena, accesses, *value);
        else if (LLVMIsACallInst(*value) && !is_harmless_call(*value))
            return false;
    }
    Attempt attempt = roots.count ? hoist_begin(hoister, loop, EXIT_OVERLAP) : (Attempt){0};
    if (!attempt.front || attempt.front->writes_anywhere ||
        !hoist_end(&attempt, require_errno_unseen(attempt.front, roots.items[0], &accesses)))
        return false;
    LIST_EACH (root, roots) {
        replace_root(job, *root);
        LIST_PUSH(job->ir.arena, hoister->replaced, *root);
    }
    settle_after(job, loop);
    return true;
}

void hoister_free_roots(Hoister *hoister) {
    hoist_outermost(hoister, free_roots);
    LIST_EACH (root, hoister->replaced)
        LLVMInstructionEraseFromParent(*root);
}
