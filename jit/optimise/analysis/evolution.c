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
        return (LastIteration){
            last, block != *test && loop_contains(loop, block) && cfg_dominates(*test, block),
            *test};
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

typedef struct Proof {
    const Analysis *analysis;
    const Loop *outer, *loop;
    Formula last;
    bool leaves_if_true;
} Proof;

static Formula formula_at_last(const Proof *proof, LLVMValueRef value) {
    Bridge *bridge = proof->analysis->bridge;
    Formula formula = formula_of(bridge, value);
    if (is_recurrence_of(formula, proof->loop))
        return formula_at(bridge, formula, proof->last);
    return formula && formula_is_invariant(bridge, formula, proof->loop->header->ref) ? formula
                                                                                      : NULL;
}

static LLVMValueRef build_comparison(const Proof *proof, LLVMValueRef test) {
    const Ir *ir = proof->analysis->ir;
    Formula left = formula_at_last(proof, LLVMGetOperand(test, 0));
    Formula right = formula_at_last(proof, LLVMGetOperand(test, 1));
    LLVMIntPredicate predicate = LLVMGetICmpPredicate(test);
    predicate = proof->leaves_if_true ? predicate : bridge_opposite(predicate);
    if (!left || !right)
        return LLVMConstNull(ir->i1);
    if (formula_is_known(proof->analysis->bridge, left, predicate, right))
        return LLVMConstAllOnes(ir->i1);
    LLVMValueRef a = evolution_build(proof->analysis, proof->outer, left);
    LLVMValueRef b = evolution_build(proof->analysis, proof->outer, right);
    return a && b ? LLVMBuildICmp(ir->builder, predicate, a, b, "") : LLVMConstNull(ir->i1);
}

/* Either half of `a && b` can end a loop that goes on while the whole is true. */
static LLVMValueRef build_leaves(const Proof *proof, LLVMValueRef test) {
    const Ir *ir = proof->analysis->ir;
    if (LLVMIsAICmpInst(test))
        return build_comparison(proof, test);
    bool is_either = ir_opcode(test) == (proof->leaves_if_true ? LLVMOr : LLVMAnd);
    bool is_select =
        LLVMIsASelectInst(test) && LLVMGetOperand(test, 2 - proof->leaves_if_true) ==
                                       LLVMConstInt(ir->i1, proof->leaves_if_true, false);
    if (!is_either && !is_select)
        return LLVMConstNull(ir->i1);
    LLVMValueRef second = LLVMGetOperand(test, is_select && proof->leaves_if_true ? 2 : 1);
    return LLVMBuildOr(ir->builder, build_leaves(proof, LLVMGetOperand(test, 0)),
                       build_leaves(proof, second), "");
}

LLVMValueRef evolution_build_proof(const Analysis *analysis, const Loop *outer, const Loop *loop,
                                   LastIteration end) {
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(end.test->ref);
    if (!ir_is_conditional_branch(branch) || end.test->loop != loop)
        return LLVMConstNull(analysis->ir->i1);
    Proof proof = {analysis, outer, loop, end.last,
                   !loop_contains(loop, end.test->successors.items[0])};
    return build_leaves(&proof, LLVMGetCondition(branch));
}

LLVMValueRef evolution_build(const Analysis *analysis, const Loop *loop, Formula formula) {
    LLVMValueRef value = formula_is_invariant(analysis->bridge, formula, loop->header->ref)
                             ? formula_build(analysis->bridge, formula,
                                             LLVMGetBasicBlockTerminator(loop->preheader->ref))
                             : NULL;
    return value && !LLVMIsAConstantInt(value) ? LLVMBuildFreeze(analysis->ir->builder, value, "")
                                               : value;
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
    uint64_t repeats = exits ? ir_weight(analysis->ir, branch, !leaves) / exits : 0;
    return exits && !repeats ? 1 : repeats;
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
