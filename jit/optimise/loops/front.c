#include "jit/optimise/loops/front.h"

#include "jit/optimise/analysis/evolution.h"

enum {
    MOST_CHECKS = 48,    /* more would cost a short loop more than its guards do */
    WORK_BUDGET = 30000, /* in instructions looked at, so that a huge loop compiles soon */
    EXPRESSION_DEPTH = 12,
};

typedef struct Operand {
    LLVMValueRef user, value;
    unsigned index;
} Operand;

typedef struct Pair {
    LLVMValueRef load, write;
} Pair;

typedef struct KnownExtent {
    LLVMValueRef access;
    Extent extent;
} KnownExtent;

/* What has been added. Lists only grow, so an old copy of this is a point to go back to. */
typedef struct Additions {
    LLVMValueRef last;      /* in a copy: the instruction before the end of the front, or NULL */
    LIST(Operand) replaced; /* as they were */
    ValueList originals;
    ValueList loads; /* the copies */
    ValueList checks;
    LIST(Pair) protected;
    LIST(KnownExtent) extents;
} Additions;

struct Front {
    const Analysis *analysis;
    const Ir *ir;
    const Loop *loop;
    GuardKind kind;
    LLVMValueRef checkpoint, end;
    LoopMemory memory;
    Additions now, committed;
    ValueList reaching; /* the instructions that are being shown to run, to catch a circle */
    uint32_t work;
};

static Additions save(const Front *front) {
    Additions saved = front->now;
    saved.last = LLVMGetPreviousInstruction(front->end);
    return saved;
}

static void undo(Front *front, const Additions *saved) {
    bridge_forget_values(front->analysis->bridge);
    for (uint32_t i = front->now.replaced.count; i-- > saved->replaced.count;) {
        const Operand *operand = &front->now.replaced.items[i];
        LLVMSetOperand(operand->user, operand->index, operand->value);
    }
    while (LLVMGetPreviousInstruction(front->end) != saved->last)
        LLVMInstructionEraseFromParent(LLVMGetPreviousInstruction(front->end));
    front->now = *saved;
}

static void replace_operand(Front *front, LLVMValueRef user, LLVMValueRef old, LLVMValueRef value) {
    for (unsigned i = 0; i < ir_operand_count(user); i++) {
        if (LLVMGetOperand(user, i) != old)
            continue;
        LIST_PUSH(front->ir->arena, front->now.replaced, (Operand){user, old, i});
        LLVMSetOperand(user, i, value);
    }
}

static bool contains(const ValueList *list, LLVMValueRef value) {
    LIST_EACH (item, *list)
        if (*item == value)
            return true;
    return false;
}

/* The front's own copy of what has just been built. Accesses are seen to share an array only if
 * their pointers are one value. */
static LLVMValueRef shared(Front *front, LLVMValueRef built) {
    if (built != LLVMGetPreviousInstruction(front->end) || LLVMGetFirstUse(built))
        return built;
    for (LLVMValueRef earlier = built;
         (earlier = LLVMGetPreviousInstruction(earlier)) && earlier != front->checkpoint;) {
        if (bridge_are_identical(earlier, built)) {
            LLVMInstructionEraseFromParent(built);
            return earlier;
        }
    }
    return built;
}

static void add_guard(Front *front, uint32_t tag, GuardKind kind, LLVMValueRef condition) {
    LIST_PUSH(front->ir->arena, front->now.checks, condition);
    guard_add(front->ir, front->checkpoint, tag, kind, condition);
}

bool front_require(Front *front, LLVMValueRef condition) {
    if (LLVMIsAConstant(condition))
        return condition == LLVMConstAllOnes(front->ir->i1);
    if (contains(&front->now.checks, condition))
        return true;
    if (!(guard_kinds(front->checkpoint) & front->kind) || front->now.checks.count >= MOST_CHECKS)
        return false;
    add_guard(front, guard_tag(front->checkpoint), front->kind, condition);
    return true;
}

static bool is_protected(const Front *front, LLVMValueRef load, LLVMValueRef write) {
    LIST_EACH (pair, front->now.protected)
        if (pair->load == load && pair->write == write)
            return true;
    return !bridge_may_modify(front->analysis->bridge, write, load);
}

/* Finding where a write goes may move more loads, which then get the same care. */
static bool protect_from(Front *front, const ValueList *writes) {
    for (uint32_t i = 0; i < front->now.loads.count; i++) {
        LLVMValueRef load = front->now.loads.items[i];
        LIST_EACH (write, *writes) {
            if (++front->work > WORK_BUDGET)
                return false;
            if (is_protected(front, load, *write))
                continue;
            Extent written = front_extent(front, *write);
            if (!front_require(
                    front, extent_build_apart(front->analysis, written, front_extent(front, load))))
                return false;
            LIST_PUSH(front->ir->arena, front->now.protected, (Pair){load, *write});
        }
    }
    return true;
}

/* What `value` is in the first iteration of the loops around `block`. */
static LLVMValueRef first_value(Front *front, LLVMValueRef value, const Block *block,
                                unsigned depth) {
    const Analysis *analysis = front->analysis;
    if (loop_looks_invariant(&analysis->cfg, front->loop, value))
        return front_move(front, value);
    const Loop *loop = cfg_loop_of(&analysis->cfg, value);
    if (!depth || !loop_contains(loop, block) || ++front->work > WORK_BUDGET)
        return NULL;
    if (LLVMIsAPHINode(value) && loop->preheader &&
        LLVMGetInstructionParent(value) == loop->header->ref)
        return first_value(front, ir_incoming_value(value, loop->preheader->ref), block, depth - 1);
    if (!ir_is_arithmetic(value) || ir_is_division(value))
        return NULL;
    LLVMValueRef *operands = ARENA_NEW(front->ir->arena, LLVMValueRef, ir_operand_count(value));
    for (unsigned i = 0; i < ir_operand_count(value); i++)
        if (!(operands[i] = first_value(front, LLVMGetOperand(value, i), block, depth - 1)))
            return NULL;
    return shared(front, ir_build_like(front->ir, value, operands));
}

static bool require_at_first(Front *front, LLVMValueRef test, bool outcome, const Block *block) {
    LLVMValueRef first = first_value(front, test, block, EXPRESSION_DEPTH);
    if (first && !outcome)
        first = shared(front, LLVMBuildNot(front->ir->builder, first, ""));
    return first && front_require(front, first);
}

/* Makes sure that `from` goes on towards `block`. Only ways out of loops are ruled out: a first
 * iteration seldom takes those. */
static bool pass_branch(Front *front, const Block *from, const Block *block,
                        const bool *is_before) {
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(from->ref);
    if (from == from->loop->header && !loop_contains(from->loop, block) &&
        !evolution_is_finite(front->analysis, from->loop))
        return false;
    for (uint32_t i = 0; i < from->successors.count; i++) {
        const Block *to = from->successors.items[i];
        if ((to == block || is_before[to->order]) && !cfg_repeats(from, to, block))
            continue;
        if (loop_contains(from->loop, to) || !ir_is_conditional_branch(branch) ||
            !require_at_first(front, LLVMGetCondition(branch), i == 1, block))
            return false;
    }
    return true;
}

static bool pass_instruction(Front *front, LLVMValueRef instruction, const Block *block,
                             ValueList *writes) {
    if (++front->work > WORK_BUDGET)
        return false;
    if (is_guard(instruction))
        return loop_looks_invariant(&front->analysis->cfg, front->loop, guard_value(instruction))
                   ? front_move_guard(front, instruction)
                   : require_at_first(front, guard_value(instruction), true, block);
    if (bridge_may_write(instruction) && contains(&front->memory.writes, instruction))
        LIST_PUSH(front->ir->arena, *writes, instruction);
    return LLVMIsATerminatorInst(instruction) || bridge_always_continues(instruction);
}

/* Makes sure that the program runs `target`, with the operands that the front has for it. */
static bool reach(Front *front, LLVMValueRef target) {
    const Cfg *cfg = &front->analysis->cfg;
    const Block *block = cfg_block_of(cfg, target);
    if (front->memory.synchronises || contains(&front->reaching, target))
        return false;
    LIST_PUSH(front->ir->arena, front->reaching, target);
    const bool *is_before = cfg_blocks_before(front->ir->arena, cfg, block, front->loop);
    ValueList writes = {0};
    bool is_sure = true;
    LIST_EACH (each, front->loop->blocks) {
        if (*each != block && !is_before[(*each)->order])
            continue;
        for (LLVMValueRef step = LLVMGetFirstInstruction((*each)->ref);
             is_sure && step && step != target; step = LLVMGetNextInstruction(step))
            is_sure = pass_instruction(front, step, block, &writes);
        is_sure = is_sure && (*each == block || pass_branch(front, *each, block, is_before));
    }
    is_sure = is_sure && protect_from(front, &writes);
    front->reaching.count--;
    return is_sure;
}

/* Without the original's metadata, which may hold only where the original runs, bar its type. */
static LLVMValueRef copy_load(const Ir *ir, LLVMValueRef load) {
    LLVMValueRef copy =
        LLVMBuildLoad2(ir->builder, LLVMTypeOf(load), ir_accessed_address(load), "");
    LLVMSetAlignment(copy, LLVMGetAlignment(load));
    unsigned tbaa = ir_metadata_kind(ir, "tbaa");
    LLVMSetMetadata(copy, tbaa, LLVMGetMetadata(load, tbaa));
    return copy;
}

static bool is_safe_in_front(Front *front, LLVMValueRef value) {
    return bridge_can_speculate(front->analysis->bridge, value, front->end) || reach(front, value);
}

static LLVMValueRef move_load(Front *front, LLVMValueRef load) {
    const Ir *ir = front->ir;
    LLVMValueRef trial = copy_load(ir, load), copy = NULL;
    LIST_EACH (earlier, front->now.loads)
        copy = bridge_are_identical(*earlier, trial) ? *earlier : copy;
    bool is_threatened = false, is_hopeless = front->memory.synchronises;
    LIST_EACH (write, front->memory.writes) {
        bool may_modify = bridge_may_modify(front->analysis->bridge, *write, trial);
        is_threatened |= may_modify;
        is_hopeless |= may_modify && !LLVMIsAStoreInst(*write) && !ir_is_block_write(*write);
    }
    front->work += front->memory.writes.count;
    LLVMInstructionEraseFromParent(trial);
    if (is_hopeless || (!copy && !is_safe_in_front(front, load)))
        return NULL;
    if (!copy)
        LIST_PUSH(ir->arena, front->now.loads, copy = copy_load(ir, load));
    if (is_threatened) {
        ir_build_before(ir, load);
        guard_add(ir, front->checkpoint, 0, front->kind, LLVMConstAllOnes(ir->i1));
        ir_build_before(ir, front->end);
    }
    return copy;
}

static LLVMValueRef move_arithmetic(Front *front, LLVMValueRef value) {
    if (!is_safe_in_front(front, value))
        return NULL;
    LLVMValueRef copy = LLVMInstructionClone(value);
    LLVMInsertIntoBuilder(front->ir->builder, copy);
    return shared(front, copy);
}

LLVMValueRef front_move(Front *front, LLVMValueRef value) {
    const Cfg *cfg = &front->analysis->cfg;
    if (!loop_defines(cfg, front->loop, value))
        return value;
    if (++front->work > WORK_BUDGET || !loop_looks_invariant(cfg, front->loop, value))
        return NULL;
    for (unsigned i = 0; i < ir_operand_count(value); i++)
        if (!front_move(front, LLVMGetOperand(value, i)))
            return NULL;
    LLVMValueRef copy = (LLVMIsALoadInst(value) ? move_load : move_arithmetic)(front, value);
    if (!copy)
        return NULL;
    bridge_forget_values(front->analysis->bridge);
    ValueList users = ir_users(front->ir->arena, value);
    LIST_EACH (user, users)
        replace_operand(front, *user, value, copy);
    if (!contains(&front->now.originals, value))
        LIST_PUSH(front->ir->arena, front->now.originals, value);
    return copy;
}

bool front_move_guard(Front *front, LLVMValueRef guard) {
    if (LLVMIsAConstant(guard_value(guard)))
        return guard_always_holds(guard);
    LLVMValueRef condition = front_move(front, guard_value(guard));
    if (!condition)
        return false;
    if (!contains(&front->now.checks, condition))
        add_guard(front, guard_tag(guard), guard_kinds(guard), condition);
    LIST_PUSH(front->ir->arena, front->now.replaced,
              (Operand){guard, guard_value(guard), GUARD_VALUE});
    LLVMSetOperand(guard, GUARD_VALUE, LLVMConstAllOnes(front->ir->i1));
    return true;
}

static void expose(Front *front, LLVMValueRef value, IndexMap *seen) {
    const Cfg *cfg = &front->analysis->cfg;
    if (!loop_defines(cfg, front->loop, value) || map_get(seen, value) != UINT32_MAX ||
        ++front->work > WORK_BUDGET)
        return;
    map_put(front->ir->arena, seen, value, 0);
    if (loop_looks_invariant(cfg, front->loop, value)) {
        Additions saved = save(front);
        if (!front_move(front, value))
            undo(front, &saved);
    } else if (ir_is_arithmetic(value) || LLVMIsAPHINode(value)) {
        for (unsigned i = 0; i < ir_operand_count(value); i++)
            expose(front, LLVMGetOperand(value, i), seen);
    }
}

void front_expose(Front *front, LLVMValueRef access) {
    IndexMap seen = {0};
    for (const Loop *loop = cfg_loop_of(&front->analysis->cfg, access);
         loop && loop_contains(front->loop, loop->header); loop = loop->parent) {
        LIST_EACH (block, loop->blocks) {
            LLVMValueRef branch = LLVMGetBasicBlockTerminator((*block)->ref);
            if (ir_is_conditional_branch(branch) && loop_exits_at(loop, *block))
                expose(front, LLVMGetCondition(branch), &seen);
        }
    }
    expose(front, ir_accessed_address(access), &seen);
    if (ir_is_block_write(access))
        expose(front, LLVMGetOperand(access, 2), &seen);
}

Extent front_extent(Front *front, LLVMValueRef access) {
    LIST_EACH (known, front->now.extents)
        if (known->access == access)
            return known->extent;
    front_expose(front, access);
    Extent extent = extent_of(front->analysis, front->loop, access);
    if (extent.base)
        LIST_PUSH(front->ir->arena, front->now.extents, (KnownExtent){access, extent});
    return extent;
}

Front *front_open(const Analysis *analysis, const Loop *loop, GuardKind kind) {
    LLVMValueRef checkpoint = analysis->cfg.irreducible ? NULL : checkpoint_before(loop);
    if (!checkpoint)
        return NULL;
    Front *front = ARENA_NEW(analysis->ir->arena, Front, 1);
    *front = (Front){.analysis = analysis,
                     .ir = analysis->ir,
                     .loop = loop,
                     .kind = kind,
                     .checkpoint = checkpoint,
                     .end = LLVMGetBasicBlockTerminator(loop->preheader->ref),
                     .memory = memory_of_loop(analysis, loop)};
    front->committed = save(front);
    ir_build_before(front->ir, front->end);
    return front;
}

bool front_commit(Front *front, bool succeeded) {
    succeeded = succeeded && protect_from(front, &front->memory.writes);
    if (succeeded)
        front->committed = save(front);
    else
        undo(front, &front->committed);
    return succeeded;
}

void front_close(Front *front) {
    front_commit(front, false);
    ValueList instructions = loop_instructions(front->ir->arena, front->loop);
    LIST_EACH (instruction, instructions)
        if (is_guard(*instruction) && guard_always_holds(*instruction))
            LLVMInstructionEraseFromParent(*instruction);
    LIST_EACH (original, front->now.originals)
        LLVMInstructionEraseFromParent(*original);
}
