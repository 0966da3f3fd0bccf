#include "jit/compiler/induction.h"

enum { INDEX_DEPTH = 6, TEST_DEPTH = 2 };

typedef struct Fact {
    LLVMValueRef left;
    LLVMIntPredicate predicate;
    LLVMValueRef right;
} Fact;

/* Each comparison is there both ways round. */
typedef struct Facts {
    Fact items[2 << TEST_DEPTH];
    unsigned count;
} Facts;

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

/* The parts of `test` that are sure to be as the whole is, if that is `outcome`. */
static void gather_facts(Facts *facts, LLVMValueRef test, bool outcome, unsigned depth) {
    if (depth && ir_opcode(test) == (outcome ? LLVMAnd : LLVMOr)) {
        gather_facts(facts, LLVMGetOperand(test, 0), outcome, depth - 1);
        gather_facts(facts, LLVMGetOperand(test, 1), outcome, depth - 1);
    } else if (LLVMIsAICmpInst(test)) {
        LLVMIntPredicate predicate = LLVMGetICmpPredicate(test);
        predicate = outcome ? predicate : RELATIVES[predicate].negated;
        LLVMValueRef left = LLVMGetOperand(test, 0), right = LLVMGetOperand(test, 1);
        facts->items[facts->count++] = (Fact){left, predicate, right};
        facts->items[facts->count++] = (Fact){right, RELATIVES[predicate].swapped, left};
    }
}

/* What holds when `block` goes on to its first successor, or else to its second. */
static Facts facts_after(const Block *block, bool goes_first) {
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(block->ref);
    Facts facts = {0};
    if (ir_is_conditional_branch(branch))
        gather_facts(&facts, LLVMGetCondition(branch), goes_first, TEST_DEPTH);
    return facts;
}

Limit induction_limit(const Cfg *cfg, const Loop *loop, bool (*is_transparent)(LLVMValueRef call)) {
    LIST_EACH (each, loop->blocks) {
        const Block *block = *each;
        if (!loop->latch || block->loop != loop || !loop_exits_at(loop, block) ||
            !cfg_dominates(block, loop->latch))
            continue;
        Facts facts = facts_after(block, loop_contains(loop, block->successors.items[0]));
        for (const Fact *fact = facts.items; fact < facts.items + facts.count; fact++) {
            Limit limit = limit_on(loop, fact->left);
            if (limit.counter.next && ir_integer_bits(fact->right) &&
                loop_looks_invariant(cfg, loop, fact->right, is_transparent))
                return (Limit){limit.counter, fact->predicate, fact->right, block,
                               limit.tests_next};
        }
    }
    return (Limit){0};
}

bool induction_is_ordered(const Block *block, LLVMValueRef smaller, LLVMValueRef larger) {
    for (; block->order; block = block->dominator) {
        const Block *from = block->predecessors.items[0];
        if (block->predecessors.count != 1 || from->successors.count != 2 ||
            from->successors.items[0] == from->successors.items[1])
            continue;
        Facts facts = facts_after(from, from->successors.items[0] == block);
        for (const Fact *fact = facts.items; fact < facts.items + facts.count; fact++)
            if (fact->left == smaller && fact->right == larger &&
                (fact->predicate == LLVMIntSLT || fact->predicate == LLVMIntSLE))
                return true;
    }
    return false;
}

bool induction_includes_bound(Limit limit) {
    LLVMIntPredicate predicate = limit.predicate;
    return predicate == LLVMIntSLE || predicate == LLVMIntULE || predicate == LLVMIntSGE ||
           predicate == LLVMIntUGE;
}

uint64_t induction_trips(Limit limit, LLVMValueRef start, LLVMValueRef bound) {
    if (!LLVMIsAConstantInt(start) || !LLVMIsAConstantInt(bound) ||
        !LLVMIsAConstantInt(induction_step(limit.counter)))
        return 0;
    int64_t step = LLVMConstIntGetSExtValue(induction_step(limit.counter));
    int64_t span = (int32_t)LLVMConstIntGetSExtValue(bound) -
                   (int64_t)(int32_t)LLVMConstIntGetSExtValue(start);
    int64_t trips = step ? span / step + induction_includes_bound(limit) : 0;
    return trips > 0 ? (uint64_t)trips : 0;
}

/* Whether `index` is `counter` plus something, which `loop` does not change if there is one. */
static bool follows(const Cfg *cfg, const Loop *loop, LLVMValueRef index, LLVMValueRef counter,
                    unsigned depth) {
    if (index == counter || !depth)
        return index == counter;
    LLVMOpcode opcode = ir_opcode(index);
    if (opcode == LLVMSExt || opcode == LLVMZExt)
        return follows(cfg, loop, LLVMGetOperand(index, 0), counter, depth - 1);
    bool adds = opcode == LLVMAdd || (opcode == LLVMOr && LLVMGetIsDisjoint(index));
    for (unsigned side = 0; adds && side < 2; side++)
        if ((!loop || loop_looks_invariant(cfg, loop, LLVMGetOperand(index, !side), NULL)) &&
            follows(cfg, loop, LLVMGetOperand(index, side), counter, depth - 1))
            return true;
    return false;
}

bool induction_walks(const Ir *ir, const Cfg *cfg, const Loop *loop, LLVMValueRef counter,
                     LLVMValueRef access) {
    Address address = ir_address(ir, ir_accessed_address(access));
    int64_t bytes = (int64_t)ir_accessed_bytes(ir, access);
    LIST_EACH (term, address.indexes)
        if (term->scale == bytes && follows(cfg, loop, term->index, counter, INDEX_DEPTH))
            return true;
    return false;
}

uint64_t induction_trip_count(const Cfg *cfg, const Loop *loop) {
    Limit limit = induction_limit(cfg, loop, NULL);
    return limit.counter.next ? induction_trips(limit, limit.counter.start, limit.bound) : 0;
}

uint64_t induction_usual_trips(const Ir *ir, const Cfg *cfg, const Loop *loop) {
    uint64_t trips = induction_trip_count(cfg, loop);
    if (trips || !loop_exits_at(loop, loop->header))
        return trips;
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(loop->header->ref);
    unsigned leaves = loop_contains(loop, loop->header->successors.items[0]);
    uint64_t exits = ir_is_conditional_branch(branch) ? ir_weight(ir, branch, leaves) : 0;
    return exits ? ir_weight(ir, branch, !leaves) / exits : 0;
}

bool induction_counts_plainly(const Loop *loop, Limit limit) {
    if (!limit.counter.next || limit.tested_in != loop->header || limit.tests_next ||
        !LLVMIsAICmpInst(LLVMGetCondition(LLVMGetBasicBlockTerminator(loop->header->ref))))
        return false;
    LIST_EACH (block, loop->blocks)
        if (*block != loop->header && loop_exits_at(loop, *block))
            return false;
    LLVMValueRef step = induction_step(limit.counter);
    return LLVMIsAConstantInt(step) && LLVMConstIntGetSExtValue(step) == 1;
}
