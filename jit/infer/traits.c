#include "jit/infer/traits.h"

#include "jit/frames/body.h"

#include <math.h>

enum { LARGEST_HELPER = 60 }; /* in instructions */

/* LLVM is this sure only of a way that ends the program, or of what the source says. */
static const double CERTAIN = 0.99;

/* What some code does; a bit each. */
typedef enum Deeds { LOADS = 1, STORES = 2, CALLS = 4, PASSES_TEXT = 8 } Deeds;

typedef struct Describer {
    Arena *arena;
    Deeds *alone, *dominated; /* by block order: of the block, and of all that it dominates */
} Describer;

static bool is_real_call(LLVMValueRef instruction) {
    LLVMValueRef callee = ir_callee(instruction);
    return LLVMIsACallInst(instruction) && !(callee && LLVMGetIntrinsicID(callee));
}

/* A small function that calls none, and might as well be a macro. */
static bool is_helper(LLVMValueRef function) {
    unsigned size = 0;
    EACH_BLOCK (block, function)
        EACH_INSTRUCTION (instruction, block)
            if (++size > LARGEST_HELPER || is_real_call(instruction))
                return false;
    return size > 0;
}

static bool is_literal(LLVMValueRef value) {
    return LLVMIsAGlobalVariable(value) && LLVMIsGlobalConstant(value) &&
           LLVMGetLinkage(value) == LLVMPrivateLinkage;
}

static Deeds deeds_of(LLVMValueRef instruction) {
    if (LLVMIsALoadInst(instruction))
        return LOADS;
    if (LLVMIsAStoreInst(instruction) || ir_is_block_write(instruction))
        return STORES;
    if (!is_real_call(instruction) || (ir_callee(instruction) && is_helper(ir_callee(instruction))))
        return 0;
    for (unsigned i = 0; i < LLVMGetNumArgOperands(instruction); i++)
        if (is_literal(LLVMGetOperand(instruction, i)))
            return CALLS | PASSES_TEXT;
    return CALLS;
}

static Describer survey_blocks(Arena *arena, const Cfg *cfg) {
    Describer describer = {arena, ARENA_NEW(arena, Deeds, cfg->blocks.count),
                           ARENA_NEW(arena, Deeds, cfg->blocks.count)};
    for (uint32_t order = cfg->blocks.count; order-- > 0;) {
        const Block *block = &cfg->blocks.items[order];
        EACH_INSTRUCTION (instruction, block->ref)
            describer.alone[order] |= deeds_of(instruction);
        describer.dominated[order] |= describer.alone[order];
        if (block->dominator)
            describer.dominated[block->dominator->order] |= describer.dominated[order];
    }
    return describer;
}

/* `a && b` may be a phi of false and b, which the next branch tests. If `a` fails, that is decided.
 */
static const Block *destination(const Block *from, const Block *next) {
    LLVMValueRef last = LLVMGetBasicBlockTerminator(next->ref);
    LLVMValueRef test = ir_is_conditional_branch(last) ? LLVMGetCondition(last) : NULL;
    if (!LLVMIsAPHINode(test) || LLVMGetInstructionParent(test) != next->ref)
        return next;
    LLVMValueRef known = ir_incoming_value(test, from->ref);
    return LLVMIsAConstantInt(known) ? next->successors.items[LLVMIsNull(known)] : next;
}

/* The value that a branch tests: the x of `if (x < 10)`. */
static LLVMValueRef subject_of(LLVMValueRef branch) {
    LLVMValueRef value = LLVMGetCondition(branch);
    while (ir_opcode(value) == LLVMXor && LLVMIsAConstant(LLVMGetOperand(value, 1)))
        value = LLVMGetOperand(value, 0);
    if (LLVMIsACmpInst(value))
        value = LLVMGetOperand(value, 0);
    while (LLVMIsACastInst(value) || LLVMIsAFreezeInst(value))
        value = LLVMGetOperand(value, 0);
    return value;
}

static bool uses_value(const Block *block, LLVMValueRef value) {
    EACH_INSTRUCTION (instruction, block->ref)
        for (unsigned i = 0; i < ir_operand_count(instruction); i++)
            if (LLVMGetOperand(instruction, i) == value)
                return true;
    return false;
}

static Traits describe_way(const Describer *describer, const Branch *branch, const Block *from,
                           unsigned number) {
    const Block *next = from->successors.items[number], *to = destination(from, next);
    bool has_own_code = to == next && to->predecessors.count == 1;
    Deeds at_once = has_own_code ? describer->alone[to->order] : 0;
    Deeds in_all = has_own_code ? describer->dominated[to->order] : 0;
    double by_llvm = number ? 1 - branch->by_llvm : branch->by_llvm;
    const struct {
        const char *name;
        bool holds;
    } candidates[] = {
        {"llvm-leans", by_llvm > 0.5 && by_llvm < LLVM_IS_SURE},
        {"llvm-is-sure", by_llvm >= LLVM_IS_SURE},
        {"leaves-loop", from->loop && !loop_contains(from->loop, to)},
        {"comes-next", LLVMGetNextBasicBlock(from->ref) == to->ref},
        {"uses-subject", has_own_code && uses_value(to, subject_of(branch->instruction))},
        {"loads", in_all & LOADS},
        {"stores", in_all & STORES},
        {"calls-at-once", at_once & CALLS},
        {"passes-text", in_all & PASSES_TEXT},
    };
    Traits traits = {0};
    for (size_t i = 0; i < sizeof candidates / sizeof *candidates; i++)
        if (candidates[i].holds)
            LIST_PUSH(describer->arena, traits, candidates[i].name);
    return traits;
}

Branches traits_of_branches(const Ir *ir, Arena *arena, LLVMValueRef function) {
    Body body = body_number(arena, function);
    Describer describer = survey_blocks(arena, &body.cfg);
    Bridge *bridge = bridge_open(function);
    Branches branches = {0};
    LIST_EACH (block, body.cfg.blocks) {
        LLVMValueRef last = LLVMGetBasicBlockTerminator(block->ref);
        if (!ir_is_conditional_branch(last))
            continue;
        Branch branch = {.instruction = last,
                         .node = body_index(&body, last),
                         .by_llvm = bridge_probability(bridge, block->ref, 0)};
        branch.is_settled = ir_weight(ir, last, 0) || ir_weight(ir, last, 1) ||
                            fmax(branch.by_llvm, 1 - branch.by_llvm) > CERTAIN;
        for (unsigned number = 0; number < 2 && !branch.is_settled; number++)
            branch.ways[number] = describe_way(&describer, &branch, block, number);
        LIST_PUSH(arena, branches, branch);
    }
    bridge_close(bridge);
    return branches;
}
