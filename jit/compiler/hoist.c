#include "jit/compiler/hoist.h"

/* More checks than this would cost a short loop more than its guards do. */
enum { MOST_CHECKS = 48, MOST_VALUES = 400, FOLDING_DEPTH = 4 };

static bool may_write_anything(LLVMValueRef instruction) {
    if (LLVMIsALoadInst(instruction) || LLVMIsAStoreInst(instruction))
        return !ir_is_plain_access(instruction);
    if (LLVMIsACallInst(instruction))
        return !is_marker(instruction) && !ir_is_block_write(instruction) &&
               !ir_is_hint(instruction) && !ir_sets_only_errno(instruction) &&
               ir_call_may_write(instruction);
    LLVMOpcode opcode = ir_opcode(instruction);
    return opcode == LLVMFence || opcode == LLVMAtomicRMW || opcode == LLVMAtomicCmpXchg;
}

static bool is_guarded_against(const Job *job, const Block *from, const Block *to) {
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(from->ref);
    if (!ir_is_conditional_branch(branch) || !is_marker(LLVMGetCondition(branch)))
        return false;
    bool goes_second = LLVMIsNull(marker_guess(job, LLVMGetCondition(branch))->values[0]);
    return from->successors.items[goes_second] != to;
}

Hoister *hoister_new(Job *job, const Cfg *cfg, bool is_preview) {
    Arena *arena = job->ir.arena;
    Hoister *hoister = ARENA_NEW(arena, Hoister, 1);
    *hoister = (Hoister){.job = job,
                         .cfg = cfg,
                         .is_preview = is_preview,
                         .is_dropped = ARENA_NEW(arena, bool, cfg->blocks.count),
                         .fronts = ARENA_NEW(arena, Front *, cfg->loops.count)};
    LIST_EACH (block, cfg->blocks) {
        bool is_dropped = block->order != 0 && !is_preview;
        LIST_EACH (from, block->predecessors)
            is_dropped &= (*from)->order >= block->order || hoister->is_dropped[(*from)->order] ||
                          is_guarded_against(job, *from, block);
        hoister->is_dropped[block->order] = is_dropped;
        EACH_INSTRUCTION (instruction, block->ref) {
            map_put(arena, &hoister->positions, instruction, hoister->positions.count);
            if (ir_is_plain_access(instruction))
                LIST_PUSH(arena, hoister->accesses, instruction);
            else if (LLVMIsACallInst(instruction) && may_write_anything(instruction))
                LIST_PUSH(arena, hoister->calls, instruction);
        }
    }
    return hoister;
}

LLVMValueRef hoister_checkpoint(const Job *job, const Loop *loop) {
    if (!loop->preheader || loop->preheader->successors.count != 1)
        return NULL;
    LLVMValueRef last =
        LLVMGetPreviousInstruction(LLVMGetBasicBlockTerminator(loop->preheader->ref));
    return last && is_marker(last) && marker_guess(job, last)->kind == GUESS_CHECKPOINT ? last
                                                                                        : NULL;
}

ValueList hoist_body(const Hoister *hoister, const Loop *loop) {
    ValueList body = {0};
    LIST_EACH (block, loop->blocks) {
        if (hoister->is_dropped[(*block)->order])
            continue;
        /* What has been put in front of inner loops has no position, and writes nothing. */
        EACH_INSTRUCTION (instruction, (*block)->ref)
            if (map_get(&hoister->positions, instruction) != NO_INDEX)
                LIST_PUSH(hoister->job->ir.arena, body, instruction);
    }
    return body;
}

static Front *front_of(Hoister *hoister, const Loop *loop) {
    if (hoister->fronts[loop->index])
        return hoister->fronts[loop->index];
    Arena *arena = hoister->job->ir.arena;
    Front *front = hoister->fronts[loop->index] = ARENA_NEW(arena, Front, 1);
    *front = (Front){.hoister = hoister,
                     .loop = loop,
                     .checkpoint = hoister_checkpoint(hoister->job, loop),
                     .witness_limit = NO_INDEX};
    ValueList body = hoist_body(hoister, loop);
    LIST_EACH (value, body) {
        front->writes_anywhere |= may_write_anything(*value);
        if (LLVMIsAStoreInst(*value) || ir_is_block_write(*value) || ir_sets_only_errno(*value))
            LIST_PUSH(arena, front->writes, *value);
    }
    return front;
}

bool hoist_require(Front *front, LLVMValueRef condition) {
    const Job *job = front->hoister->job;
    const Guess *checkpoint = marker_guess(job, front->checkpoint);
    if (LLVMIsAConstantInt(condition))
        return !LLVMIsNull(condition);
    const LoopState *state = &job->image->loop_states[checkpoint->index];
    if (RELAXED_LOAD(*(front->reason == EXIT_OVERLAP ? &state->overlaps : &state->failures)) ||
        ++front->check_count > MOST_CHECKS)
        return false;
    condition = LLVMBuildFreeze(job->ir.builder, condition, "");
    marker_require(job, condition, (Blame){front->reason, checkpoint->function, checkpoint->index});
    return true;
}

/* Without the original's metadata, which may hold only where the original runs. */
static LLVMValueRef load_early(Front *front, LLVMValueRef original, LLVMValueRef address) {
    const Ir *ir = &front->hoister->job->ir;
    LIST_EACH (early, front->values)
        if (LLVMIsALoadInst(early->copy) && LLVMGetOperand(early->copy, 0) == address &&
            ir_same_access_kind(ir, early->original, original))
            return early->copy;
    if (front->writes_anywhere || !ir_is_plain_access(original) ||
        !early_load_is_safe(front, original))
        return NULL;
    LLVMValueRef load = LLVMBuildLoad2(ir->builder, LLVMTypeOf(original), address, "");
    LLVMSetAlignment(load, LLVMGetAlignment(original));
    return load;
}

static LLVMValueRef copy_early(Front *front, LLVMValueRef instruction) {
    const Ir *ir = &front->hoister->job->ir;
    LLVMValueRef *operands = ARENA_NEW(ir->arena, LLVMValueRef, ir_operand_count(instruction));
    for (unsigned i = 0; i < ir_operand_count(instruction); i++)
        if (!(operands[i] = hoist_value(front, LLVMGetOperand(instruction, i))))
            return NULL;
    if (LLVMIsALoadInst(instruction))
        return load_early(front, instruction, operands[0]);
    if (ir_is_division(instruction) &&
        !(LLVMIsAConstantInt(operands[1]) && LLVMConstIntGetSExtValue(operands[1]) > 0))
        return NULL;
    /* Accesses are seen to share an array only if their pointers are one value. */
    LIST_EACH (early, front->values)
        if (ir_computes_like(early->copy, instruction, operands))
            return early->copy;
    return ir_build_like(ir, instruction, operands);
}

static LLVMValueRef check_early(Front *front, LLVMValueRef guard) {
    const Job *job = front->hoister->job;
    LLVMValueRef value = hoist_value(front, LLVMGetOperand(guard, 0));
    if (!value || front->hoister->is_preview)
        return value;
    /* It may be tested where the program would not have looked at it, and be poison there. */
    if (!LLVMIsAConstant(value))
        value = LLVMBuildFreeze(job->ir.builder, value, "");
    marker_require_guess(job, marker_guess(job, guard), value);
    return marker_guess(job, guard)->values[0];
}

/* The constant that the guards before it make of `value`, if they do; or else itself. */
static LLVMValueRef folded(const Job *job, LLVMValueRef value, unsigned depth) {
    if (is_marker(value))
        return marker_guess(job, value)->values[0];
    if (!depth || !(LLVMIsABinaryOperator(value) || LLVMIsACastInst(value)))
        return value;
    LLVMValueRef operands[2] = {0};
    for (unsigned i = 0; i < ir_operand_count(value); i++)
        if (!LLVMIsAConstantInt(operands[i] = folded(job, LLVMGetOperand(value, i), depth - 1)))
            return value;
    LLVMValueRef constant = ir_build_like(&job->ir, value, operands);
    return LLVMIsAConstantInt(constant) ? constant : value;
}

LLVMValueRef hoist_value(Front *front, LLVMValueRef value) {
    const Hoister *hoister = front->hoister;
    if (!loop_defines(hoister->cfg, front->loop, value))
        return hoister->is_preview ? value : folded(hoister->job, value, FOLDING_DEPTH);
    LIST_EACH (early, front->values)
        if (early->original == value)
            return early->copy;
    if (front->values.count > MOST_VALUES)
        return NULL;
    LLVMValueRef copy = NULL;
    if (is_marker(value))
        copy = check_early(front, value);
    else if (ir_is_arithmetic(value) || LLVMIsALoadInst(value))
        copy = copy_early(front, value);
    if (copy)
        LIST_PUSH(hoister->job->ir.arena, front->values, (Early){value, copy});
    return copy;
}

static bool is_first_use_of_copy(const Front *front, uint32_t index) {
    for (uint32_t earlier = 0; earlier < index; earlier++)
        if (front->values.items[earlier].copy == front->values.items[index].copy)
            return false;
    return true;
}

bool hoist_protect(Front *front, LLVMValueRef load, Extent extent) {
    LIST_EACH (write, front->writes)
        if (alias_may_write(front->hoister->job, *write, load) &&
            !extent_require_apart(front, extent, extent_of(front, *write)))
            return false;
    return true;
}

/* Finding where a store goes may load more values early, which then need the same care. That is no
 * circle: the first store to hit any of them would have used values that were all still right. */
bool hoist_protect_loads(Front *front) {
    const Ir *ir = &front->hoister->job->ir;
    for (; front->unprotected < front->values.count; front->unprotected++) {
        Early early = front->values.items[front->unprotected];
        if (!LLVMIsALoadInst(early.original) || !is_first_use_of_copy(front, front->unprotected))
            continue;
        Extent loaded = {LLVMGetOperand(early.copy, 0), ir_i64(ir, 0),
                         ir_i64(ir, (int64_t)ir_accessed_bytes(ir, early.copy))};
        if (!hoist_protect(front, early.original, loaded))
            return false;
    }
    return true;
}

Attempt hoist_begin(Hoister *hoister, const Loop *loop, ExitReason reason) {
    Front *front = front_of(hoister, loop);
    if (!front->checkpoint || hoister->cfg->irreducible)
        return (Attempt){0};
    front->reason = reason;
    ir_build_before(&hoister->job->ir, front->checkpoint);
    return (Attempt){front, *front, LLVMGetPreviousInstruction(front->checkpoint)};
}

bool hoist_end(const Attempt *attempt, bool succeeded) {
    Front *front = attempt->front;
    if (succeeded && (front->hoister->is_preview || hoist_protect_loads(front)))
        return true;
    while (LLVMGetPreviousInstruction(front->checkpoint) != attempt->last)
        LLVMInstructionEraseFromParent(LLVMGetPreviousInstruction(front->checkpoint));
    *front = attempt->before;
    return false;
}

LLVMValueRef hoister_try(Hoister *hoister, const Loop *loop, LLVMValueRef value) {
    Attempt attempt = hoist_begin(hoister, loop, EXIT_HOISTED);
    if (!attempt.front)
        return NULL;
    LLVMValueRef copy = hoist_value(attempt.front, value);
    return hoist_end(&attempt, copy) ? copy : NULL;
}

static bool move_out_of(Hoister *hoister, const Loop *loop, LLVMValueRef guard) {
    return loop && loop_looks_invariant(hoister->cfg, loop, guard, is_marker) &&
           (move_out_of(hoister, loop->parent, guard) || hoister_try(hoister, loop, guard));
}

bool hoister_move_guard(Hoister *hoister, LLVMValueRef guard) {
    const Block *block = cfg_block_of(hoister->cfg, guard);
    return marker_guess(hoister->job, guard)->kind != GUESS_STAY &&
           !hoister->is_dropped[block->order] && move_out_of(hoister, block->loop, guard);
}

void hoist_outermost(Hoister *hoister, bool (*take)(Hoister *hoister, const Loop *loop)) {
    const Cfg *cfg = hoister->cfg;
    bool *is_done = ARENA_NEW(hoister->job->ir.arena, bool, cfg->loops.count);
    LIST_EACH (loop, cfg->loops)
        is_done[(*loop)->index] = ((*loop)->parent && is_done[(*loop)->parent->index]) ||
                                  hoister->is_dropped[(*loop)->header->order] ||
                                  take(hoister, *loop);
}
