/* Whether a load can be made before its loop without the risk of a fault. It can if the program is
 * sure to access the same place, or another member of the same struct, whatever the loop does. */
#include "jit/compiler/hoist.h"
#include "jit/compiler/induction.h"

enum { MOST_ROWS = 128 };

static uint32_t position_of(const Front *front, LLVMValueRef instruction) {
    return map_get(&front->hoister->positions, instruction);
}

static Address split(const Ir *ir, LLVMValueRef access) {
    return alias_split(ir, ir_accessed_address(access));
}

static bool is_within_variable(const Ir *ir, Address address, uint64_t bytes) {
    LLVMTypeRef type = NULL;
    if (LLVMIsAGlobalVariable(address.base) &&
        LLVMGetLinkage(address.base) != LLVMExternalWeakLinkage)
        type = LLVMGlobalGetValueType(address.base);
    else if (ir_is_local(address.base))
        type = LLVMGetAllocatedType(address.base);
    return type && LLVMTypeIsSized(type) && address.offset >= 0 &&
           (uint64_t)address.offset + bytes <= LLVMABISizeOfType(ir->layout, type);
}

/* Whether `load` reads, the first time round, what was there before the loop. */
static bool precedes_its_writers(const Front *front, LLVMValueRef load) {
    LIST_EACH (write, front->writes)
        if (position_of(front, *write) < position_of(front, load) &&
            alias_may_write(front->hoister->job, *write, load))
            return false;
    return true;
}

/* Whether `used`, when the loop first computes it, is what `early` gives before the loop. */
static bool is_same_at_first(const Front *front, LLVMValueRef early, LLVMValueRef used) {
    const Cfg *cfg = front->hoister->cfg;
    if (!loop_defines(cfg, front->loop, early) || !loop_defines(cfg, front->loop, used))
        return early == used;
    if (LLVMIsALoadInst(early) && LLVMIsALoadInst(used)) {
        const Ir *ir = &front->hoister->job->ir;
        Address a = split(ir, early), b = split(ir, used);
        return a.offset == b.offset && LLVMTypeOf(early) == LLVMTypeOf(used) &&
               is_same_at_first(front, a.base, b.base) && precedes_its_writers(front, used);
    }
    if (early != used)
        return false;
    unsigned operands = is_marker(used) ? 1 : ir_operand_count(used);
    for (unsigned i = 0; i < operands; i++)
        if (!is_same_at_first(front, LLVMGetOperand(used, i), LLVMGetOperand(used, i)))
            return false;
    return true;
}

static bool may_be_freed_since(const Front *front, LLVMValueRef access) {
    const Cfg *cfg = front->hoister->cfg;
    const Loop *repeated = NULL; /* runs again and again after the access */
    for (const Loop *loop = front->loop->parent; loop && !loop_defines(cfg, loop, access);
         loop = loop->parent)
        repeated = loop;
    LIST_EACH (call, front->hoister->calls) {
        uint32_t position = position_of(front, *call);
        if ((position > position_of(front, access) &&
             position < position_of(front, front->checkpoint)) ||
            (repeated && loop_defines(cfg, repeated, *call)))
            return true;
    }
    return false;
}

static LLVMValueRef hoist_first_value(Front *front, const Loop *loop, LLVMValueRef value) {
    if (LLVMIsAPHINode(value) && LLVMGetInstructionParent(value) == loop->header->ref)
        value = ir_incoming_value(value, loop->preheader->ref);
    if (!loop_looks_invariant(front->hoister->cfg, front->loop, value, is_marker) ||
        !is_same_at_first(front, value, value))
        return NULL;
    return hoist_value(front, value);
}

/* Checks that the test in the header lets the first iteration through. */
static bool require_entered(Front *front, const Loop *loop) {
    LLVMBuilderRef builder = front->hoister->job->ir.builder;
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(loop->header->ref);
    LLVMValueRef test =
        ir_is_conditional_branch(branch) ? LLVMIsAICmpInst(LLVMGetCondition(branch)) : NULL;
    LLVMValueRef left = test ? hoist_first_value(front, loop, LLVMGetOperand(test, 0)) : NULL;
    LLVMValueRef right = left ? hoist_first_value(front, loop, LLVMGetOperand(test, 1)) : NULL;
    if (!right)
        return false;
    LLVMValueRef holds = LLVMBuildICmp(builder, LLVMGetICmpPredicate(test), left, right, "");
    bool stays_if_true = loop_contains(loop, loop->header->successors.items[0]);
    return hoist_require(front, stays_if_true ? holds : LLVMBuildNot(builder, holds, ""));
}

/* Whether the first iteration of each loop around `block`, out to the front's, runs it; or, if
 * `may_check`, can be made to. */
static bool is_reached(Front *front, const Block *block, bool may_check) {
    const Loop *loop = block->loop;
    if (!loop->latch || !loop->preheader || !cfg_dominates(block, loop->latch))
        return false;
    LIST_EACH (other, loop->blocks)
        if (*other != loop->header && loop_exits_at(loop, *other) && !cfg_dominates(block, *other))
            return false;
    if (loop != front->loop && !is_reached(front, loop->preheader, may_check))
        return false;
    return block == loop->header || !loop_exits_at(loop, loop->header) ||
           (may_check && require_entered(front, loop));
}

/* Even a call that has never been made might be, and not return. */
static bool follows_call(const Front *front, LLVMValueRef access) {
    LIST_EACH (call, front->hoister->calls)
        if (loop_defines(front->hoister->cfg, front->loop, *call) &&
            position_of(front, *call) < position_of(front, access))
            return true;
    return false;
}

/* Whether the witness is to a later member, such as an array, of a struct that holds `wanted`. An
 * object has no gaps, so all that precedes that member is there too. */
static bool is_further_on(const Front *front, LLVMValueRef witness, Address wanted,
                          uint64_t bytes) {
    const Ir *ir = &front->hoister->job->ir;
    for (LLVMValueRef step = ir_accessed_address(witness); ir_is_gep(step) && LLVMIsInBounds(step);
         step = LLVMGetOperand(step, 0)) {
        Address member = {.base = step};
        ir_expand_address(ir, &member);
        if (LLVMGetTypeKind(LLVMGetGEPSourceElementType(step)) == LLVMStructTypeKind &&
            !member.indexes.count && wanted.offset >= 0 &&
            wanted.offset + (int64_t)bytes <= member.offset &&
            is_same_at_first(front, wanted.base, member.base))
            return true;
    }
    return false;
}

static bool vouches_for(Front *front, LLVMValueRef witness, LLVMValueRef load, bool may_check) {
    const Ir *ir = &front->hoister->job->ir;
    Address wanted = split(ir, load), known = split(ir, witness);
    bool covers = wanted.offset == known.offset &&
                  ir_accessed_bytes(ir, witness) >= ir_accessed_bytes(ir, load);
    bool is_beside = is_same_at_first(front, wanted.base, known.base) &&
                     (covers || alias_same_struct(ir, load, wanted.offset, witness, known.offset));
    if (!is_beside && !is_further_on(front, witness, wanted, ir_accessed_bytes(ir, load)))
        return false;
    const Block *block = cfg_block_of(front->hoister->cfg, witness);
    if (loop_contains(front->loop, block))
        return !follows_call(front, witness) && is_reached(front, block, may_check);
    return !may_check && cfg_dominates(block, front->loop->preheader) &&
           !may_be_freed_since(front, witness);
}

bool early_load_is_safe(Front *front, LLVMValueRef load) {
    const Ir *ir = &front->hoister->job->ir;
    if (is_within_variable(ir, split(ir, load), ir_accessed_bytes(ir, load)))
        return true;
    LIST_EACH (witness, front->hoister->accesses)
        if (vouches_for(front, *witness, load, false))
            return true;
    /* Checking that a loop is entered needs its bound, which must not depend on this load in turn.
     */
    uint32_t limit = front->witness_limit;
    bool is_safe = false;
    LIST_EACH (witness, front->hoister->accesses) {
        front->witness_limit = position_of(front, *witness);
        if (front->witness_limit >= limit || (is_safe = vouches_for(front, *witness, load, true)))
            break;
    }
    front->witness_limit = limit;
    return is_safe;
}

/* Such a call might not return. */
static bool makes_calls(const Front *front) {
    LIST_EACH (call, front->hoister->calls)
        if (loop_defines(front->hoister->cfg, front->loop, *call))
            return true;
    return false;
}

/* How many elements in a row `load` is sure to read as `loop` goes round; 0 if unknown. */
static uint64_t elements_read(Front *front, const Loop *loop, LLVMValueRef load) {
    const Ir *ir = &front->hoister->job->ir;
    const Cfg *cfg = front->hoister->cfg;
    Limit limit = induction_limit(cfg, loop, is_marker);
    if (!induction_counts_plainly(loop, limit) ||
        !induction_walks(ir, cfg, front->loop, limit.counter.phi, load) || makes_calls(front))
        return 0;
    LLVMValueRef start = hoist_first_value(front, loop, limit.counter.phi);
    LLVMValueRef bound = start ? hoist_first_value(front, loop, limit.bound) : NULL;
    return bound && is_reached(front, cfg_block_of(cfg, load), true)
               ? induction_trips(limit, start, bound)
               : 0;
}

LLVMValueRef early_load_rows(Front *front, LLVMValueRef load) {
    const Ir *ir = &front->hoister->job->ir;
    const Cfg *cfg = front->hoister->cfg;
    Address address = ir_address(ir, ir_accessed_address(load));
    if (!ir_is_plain_access(load) || address.indexes.count != 1 ||
        !loop_looks_invariant(cfg, front->loop, address.base, is_marker))
        return NULL;
    uint64_t rows = 0;
    for (const Loop *loop = cfg_loop_of(cfg, load); !rows && loop != front->loop->parent;
         loop = loop->parent)
        rows = elements_read(front, loop, load);
    Extent table = rows && rows <= MOST_ROWS ? extent_of(front, load) : (Extent){0};
    if (!table.base || !hoist_protect(front, load, table) || !hoist_protect_loads(front))
        return NULL;
    LLVMValueRef all = LLVMBuildLoad2(ir->builder, LLVMVectorType(ir->pointer, (unsigned)rows),
                                      ir_build_offset(ir, table.base, table.start), "");
    LLVMSetAlignment(all, LLVMGetAlignment(load));
    return all;
}
