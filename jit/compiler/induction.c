#include "jit/compiler/induction.h"

Induction induction_of(const Loop *loop, LLVMValueRef phi) {
    if (!loop->preheader || !loop->latch || !LLVMIsAPHINode(phi) ||
        LLVMGetInstructionParent(phi) != loop->header->ref)
        return (Induction){0};
    LLVMValueRef next = ir_incoming_value(phi, loop->latch->ref);
    LLVMOpcode opcode = ir_opcode(next);
    bool steps = opcode == LLVMAdd || opcode == LLVMGetElementPtr ||
                 (opcode == LLVMSub && LLVMIsAConstantInt(LLVMGetOperand(next, 1)));
    if (!steps || LLVMGetOperand(next, 0) != phi)
        return (Induction){0};
    return (Induction){phi, ir_incoming_value(phi, loop->preheader->ref), next};
}

LLVMValueRef induction_step(Induction induction) {
    LLVMValueRef step = LLVMGetOperand(induction.next, 1);
    return ir_opcode(induction.next) == LLVMSub ? LLVMConstNeg(step) : step;
}

typedef struct Relatives {
    LLVMIntPredicate swapped, negated;
} Relatives;

static const Relatives RELATIVES[] = {
    [LLVMIntEQ] = {LLVMIntEQ, LLVMIntNE},    [LLVMIntNE] = {LLVMIntNE, LLVMIntEQ},
    [LLVMIntUGT] = {LLVMIntULT, LLVMIntULE}, [LLVMIntUGE] = {LLVMIntULE, LLVMIntULT},
    [LLVMIntULT] = {LLVMIntUGT, LLVMIntUGE}, [LLVMIntULE] = {LLVMIntUGE, LLVMIntUGT},
    [LLVMIntSGT] = {LLVMIntSLT, LLVMIntSLE}, [LLVMIntSGE] = {LLVMIntSLE, LLVMIntSLT},
    [LLVMIntSLT] = {LLVMIntSGT, LLVMIntSGE}, [LLVMIntSLE] = {LLVMIntSGE, LLVMIntSGT},
};

static Limit limit_on(const Loop *loop, LLVMValueRef tested) {
    if (ir_opcode(tested) == LLVMSExt)
        tested = LLVMGetOperand(tested, 0);
    Limit limit = {.counter = induction_of(loop, tested)};
    if (!limit.counter.next && LLVMIsABinaryOperator(tested)) {
        limit =
            (Limit){.counter = induction_of(loop, LLVMGetOperand(tested, 0)), .tests_next = true};
        if (limit.counter.next != tested)
            return (Limit){0};
    }
    return limit;
}

Limit induction_limit(const Cfg *cfg, const Loop *loop, bool (*is_transparent)(LLVMValueRef call)) {
    LIST_EACH (each, loop->blocks) {
        const Block *block = *each;
        LLVMValueRef branch = LLVMGetBasicBlockTerminator(block->ref);
        if (!loop->latch || block->loop != loop || !ir_is_conditional_branch(branch) ||
            !loop_exits_at(loop, block) || !cfg_dominates(block, loop->latch))
            continue;
        LLVMValueRef test = LLVMIsAICmpInst(LLVMGetCondition(branch));
        for (unsigned side = 0; test && side < 2; side++) {
            Limit limit = limit_on(loop, LLVMGetOperand(test, side));
            limit.bound = LLVMGetOperand(test, !side);
            if (!limit.counter.next || !ir_integer_bits(limit.bound) ||
                !loop_looks_invariant(cfg, loop, limit.bound, is_transparent))
                continue;
            limit.tested_in = block;
            limit.predicate =
                side ? RELATIVES[LLVMGetICmpPredicate(test)].swapped : LLVMGetICmpPredicate(test);
            if (!loop_contains(loop, block->successors.items[0]))
                limit.predicate = RELATIVES[limit.predicate].negated;
            return limit;
        }
    }
    return (Limit){0};
}
