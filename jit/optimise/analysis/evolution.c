#include "jit/optimise/analysis/evolution.h"

/* A larger constant is probably all that LLVM can say of a bound from its type. */
enum { MOST_CONSTANT_TRIPS = 1 << 24 };

static bool is_tested_each_time(const Loop *loop, const Block *block) {
    return loop->latch && loop_exits_at(loop, block) && cfg_dominates(block, loop->latch);
}

LastIteration evolution_last_iteration(const Analysis *analysis, const Loop *loop,
                                       const Block *block) {
    LIST_EACH (test, loop->blocks) {
        Formula last = is_tested_each_time(loop, *test)
                           ? formula_of_exit(analysis->bridge, loop->header->ref, (*test)->ref)
                           : NULL;
        if (!last || (formula_kind(last) == FORMULA_CONSTANT &&
                      (uint64_t)formula_constant(last) > MOST_CONSTANT_TRIPS))
            continue;
        return (LastIteration){last, block != *test && loop_contains(loop, block) &&
                                         cfg_dominates(*test, block)};
    }
    return (LastIteration){0};
}

bool evolution_is_finite(const Analysis *analysis, const Loop *loop) {
    return bridge_must_progress(analysis->bridge, loop->header->ref) ||
           evolution_last_iteration(analysis, loop, loop->header).last;
}

static bool is_recurrence_of(Formula formula, const Loop *loop) {
    return formula && formula_kind(formula) == FORMULA_RECURRENCE &&
           formula_loop(formula) == loop->header->ref;
}

Formula evolution_step(const Analysis *analysis, const Loop *loop, LLVMValueRef value) {
    Formula formula = formula_of(analysis->bridge, value);
    return is_recurrence_of(formula, loop) ? formula_operand(formula, 1) : NULL;
}

uint64_t evolution_trips(const Analysis *analysis, const Loop *loop) {
    LastIteration end = evolution_last_iteration(analysis, loop, loop->latch);
    return end.last && formula_kind(end.last) == FORMULA_CONSTANT
               ? (uint64_t)formula_constant(end.last) + !end.stops_short
               : 0;
}

uint64_t evolution_usual_trips(const Analysis *analysis, const Loop *loop) {
    uint64_t trips = evolution_trips(analysis, loop);
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(loop->header->ref);
    if (trips || !loop_exits_at(loop, loop->header) || !ir_is_conditional_branch(branch))
        return trips;
    unsigned leaves = loop_contains(loop, loop->header->successors.items[0]);
    uint64_t exits = ir_weight(analysis->ir, branch, leaves);
    return exits ? ir_weight(analysis->ir, branch, !leaves) / exits : 0;
}

Formula evolution_counter(const Analysis *analysis, const Loop *loop) {
    LIST_EACH (block, loop->blocks) {
        LLVMValueRef branch = LLVMGetBasicBlockTerminator((*block)->ref);
        LLVMValueRef test = is_tested_each_time(loop, *block) && ir_is_conditional_branch(branch)
                                ? LLVMIsAICmpInst(LLVMGetCondition(branch))
                                : NULL;
        for (unsigned side = 0; test && side < 2; side++) {
            LLVMValueRef tested = LLVMGetOperand(test, side);
            Formula counter = formula_of(
                analysis->bridge, LLVMIsASExtInst(tested) ? LLVMGetOperand(tested, 0) : tested);
            if (is_recurrence_of(counter, loop) &&
                loop_looks_invariant(&analysis->cfg, loop, LLVMGetOperand(test, !side)))
                return counter;
        }
    }
    return NULL;
}

/* The constant part of how far `formula` moves in each iteration, if nothing wraps. */
static uint64_t slope(Formula formula, const Loop *loop) {
    FormulaKind kind = formula_kind(formula);
    if (kind == FORMULA_OTHER || kind == FORMULA_CONSTANT || kind == FORMULA_QUOTIENT)
        return 0;
    bool is_own = is_recurrence_of(formula, loop);
    Formula first = formula_operand(formula, is_own);
    uint64_t constant =
        formula_kind(first) == FORMULA_CONSTANT ? (uint64_t)formula_constant(first) : 0;
    if (is_own)
        return constant;
    if (kind == FORMULA_PRODUCT)
        return formula_operand_count(formula) == 2
                   ? constant * slope(formula_operand(formula, 1), loop)
                   : 0;
    uint64_t sum = slope(first, loop);
    for (unsigned i = 1; kind == FORMULA_SUM && i < formula_operand_count(formula); i++)
        sum += slope(formula_operand(formula, i), loop);
    return sum;
}

bool evolution_walks(const Analysis *analysis, const Loop *loop, LLVMValueRef access) {
    Formula address = formula_of(analysis->bridge, ir_accessed_address(access));
    return address && slope(address, loop) == ir_accessed_bytes(analysis->ir, access);
}
