/* For a site that has seen two or three values: a switch on the value, and a copy for each case of
 * all that can follow it, up to the end of the function or of the iteration that it is in. */
#include "jit/compiler/hoist.h"

/* In instructions, over all copies. */
enum { COPY_BUDGET = 2500, MOST_SWITCHES = 3 };

typedef struct Region {
    Job *job;
    LIST(const Block *) blocks; /* in order */
    bool *has_block;            /* by order */
    uint32_t size;
    bool has_loop;
} Region;

typedef struct Copy {
    ValueList values;
    IndexMap indexes; /* from originals, blocks among them */
} Copy;

static bool has_same_values(const Guess *a, const Guess *b) {
    uint32_t common = 0;
    for (uint32_t i = 0; i < a->value_count; i++)
        for (uint32_t j = 0; j < b->value_count; j++)
            common +=
                LLVMConstIntGetSExtValue(a->values[i]) == LLVMConstIntGetSExtValue(b->values[j]);
    return common == a->value_count && common == b->value_count;
}

static Region find_region(Job *job, const Cfg *cfg, const Block *first) {
    Region region = {.job = job, .has_block = ARENA_NEW(job->ir.arena, bool, cfg->blocks.count)};
    region.has_block[first->order] = true;
    LIST_EACH (block, cfg->blocks) {
        if (!region.has_block[block->order])
            continue;
        LIST_PUSH(job->ir.arena, region.blocks, block);
        region.has_loop |= block->loop != first->loop;
        EACH_INSTRUCTION (instruction, block->ref)
            region.size++;
        LIST_EACH (next, block->successors)
            if ((*next)->order > block->order &&
                (!first->loop || loop_contains(first->loop, *next)))
                region.has_block[(*next)->order] = true;
    }
    return region;
}

static LLVMValueRef counterpart(const Copy *copy, LLVMValueRef value) {
    uint32_t index = map_get(&copy->indexes, value);
    return index >= copy->values.count ? value : copy->values.items[index];
}

static LLVMBasicBlockRef block_counterpart(const Copy *copy, LLVMBasicBlockRef block) {
    return LLVMValueAsBasicBlock(counterpart(copy, LLVMBasicBlockAsValue(block)));
}

static void pair(const Ir *ir, Copy *copy, LLVMValueRef original, LLVMValueRef value) {
    map_put(ir->arena, &copy->indexes, original, copy->values.count);
    LIST_PUSH(ir->arena, copy->values, value);
}

/* Gives the phis that follow the copy of `block`, in the copy or beyond it, their values. */
static void feed_phis(const Copy *copy, const Block *block) {
    LLVMBasicBlockRef from = block_counterpart(copy, block->ref);
    LIST_EACH (successor, block->successors) {
        EACH_PHI (phi, (*successor)->ref) {
            LLVMValueRef value = counterpart(copy, ir_incoming_value(phi, block->ref));
            LLVMAddIncoming(counterpart(copy, phi), &value, &from, 1);
        }
    }
}

static Copy copy_region(const Region *region) {
    const Ir *ir = &region->job->ir;
    Copy copy = {0};
    LIST_EACH (block, region->blocks) {
        LLVMBasicBlockRef twin = ir_append_block(ir, region->job->root);
        pair(ir, &copy, LLVMBasicBlockAsValue((*block)->ref), LLVMBasicBlockAsValue(twin));
        LLVMPositionBuilderAtEnd(ir->builder, twin);
        EACH_INSTRUCTION (instruction, (*block)->ref) {
            bool is_phi = LLVMIsAPHINode(instruction);
            LLVMValueRef value = is_phi ? LLVMBuildPhi(ir->builder, LLVMTypeOf(instruction), "")
                                        : LLVMInstructionClone(instruction);
            if (!is_phi)
                LLVMInsertIntoBuilder(ir->builder, value);
            pair(ir, &copy, instruction, value);
        }
    }
    LIST_EACH (value, copy.values)
        for (unsigned i = 0; LLVMIsAInstruction(*value) && i < ir_operand_count(*value); i++)
            LLVMSetOperand(*value, i, counterpart(&copy, LLVMGetOperand(*value, i)));
    LIST_EACH (block, region->blocks)
        feed_phis(&copy, *block);
    return copy;
}

static bool reads_same(LLVMValueRef a, LLVMValueRef b) {
    return a == b || (LLVMIsALoadInst(a) && LLVMIsALoadInst(b) &&
                      LLVMGetOperand(a, 0) == LLVMGetOperand(b, 0));
}

/* Sites that have seen the same values probably have the same one now, until a guard says no. */
static void specialise(Job *job, const Copy *copy, LLVMValueRef key, uint32_t version) {
    Guess chosen = *marker_guess(job, key);
    LLVMValueRef key_value = LLVMGetOperand(counterpart(copy, key), 0);
    LIST_EACH (value, copy->values) {
        Guess guess = is_marker(*value) ? *marker_guess(job, *value) : (Guess){0};
        if (guess.kind != GUESS_VALUE || !has_same_values(&guess, &chosen))
            continue;
        bool is_key = reads_same(LLVMGetOperand(*value, 0), key_value);
        if (!is_key && RELAXED_LOAD(job->image->sites[guess.index].failures))
            continue;
        guess.values[0] =
            ir_integer(LLVMTypeOf(*value), LLVMConstIntGetSExtValue(chosen.values[version]));
        guess.value_count = 1;
        guess.is_version = is_key;
        marker_set_guess(job, *value, guess);
    }
}

/* A value that none of the cases is for goes to the commonest, whose guard then fails. */
static void switch_before(Job *job, LLVMValueRef start, LLVMValueRef value, LLVMValueRef key) {
    const Ir *ir = &job->ir;
    LLVMBasicBlockRef head = ir_split_before(ir, start), first = LLVMGetInstructionParent(start);
    LLVMValueRef jump = LLVMBuildBr(ir->builder, first), choice = NULL;
    Cfg cfg = cfg_analyse(ir->arena, job->root);
    Region region = find_region(job, &cfg, cfg_block(&cfg, first));
    LLVMInstructionEraseFromParent(jump);

    Guess guess = *marker_guess(job, key);
    Observed observed = profile_observed(job->image, guess.index);
    guards_report(job, &guess);
    for (uint32_t version = 0; version < guess.value_count; version++) {
        Copy copy = copy_region(&region);
        specialise(job, &copy, key, version);
        LLVMPositionBuilderAtEnd(ir->builder, head);
        if (choice)
            LLVMAddCase(choice, guess.values[version], block_counterpart(&copy, first));
        else
            choice = LLVMBuildSwitch(ir->builder, LLVMBuildFreeze(ir->builder, value, ""),
                                     block_counterpart(&copy, first), guess.value_count);
    }
    if (observed.length == guess.value_count)
        ir_set_weights(ir, choice, observed.counts, observed.length);
}

static bool fits(Job *job, const Cfg *cfg, LLVMValueRef start, LLVMValueRef key, uint32_t *budget) {
    Region region = find_region(job, cfg, cfg_block_of(cfg, start));
    uint32_t cost = region.size * (marker_guess(job, key)->value_count - 1);
    if (!region.has_loop || cost > *budget)
        return false;
    *budget -= cost;
    return true;
}

/* Switches in front of `loop` or, better, of a loop around it. */
static bool switch_outside(Hoister *hoister, const Loop *loop, LLVMValueRef key, uint32_t *budget) {
    Job *job = hoister->job;
    if (!loop || !loop_looks_invariant(hoister->cfg, loop, key, is_marker))
        return false;
    if (switch_outside(hoister, loop->parent, key, budget))
        return true;
    LLVMValueRef checkpoint = hoister_checkpoint(job, loop);
    LLVMValueRef value = checkpoint && fits(job, hoister->cfg, checkpoint, key, budget)
                             ? hoister_try(hoister, loop, key)
                             : NULL;
    if (!value)
        return false;
    /* What the preview requires stays before the switch, and needs a marker there. */
    ir_build_before(&job->ir, checkpoint);
    LLVMInsertIntoBuilder(job->ir.builder, LLVMInstructionClone(checkpoint));
    switch_before(job, checkpoint, value, key);
    return true;
}

static bool add_one_switch(Job *job, uint32_t *budget) {
    Cfg cfg = cfg_analyse(job->ir.arena, job->root);
    ValueList markers = cfg.irreducible ? (ValueList){0} : markers_find(job, &cfg);
    LIST_EACH (marker, markers) {
        const Guess *guess = marker_guess(job, *marker);
        if (guess->kind != GUESS_VALUE || guess->value_count < 2 ||
            !guards_value_pays(job, &cfg, *marker))
            continue;
        const Block *block = cfg_block_of(&cfg, *marker);
        if (switch_outside(hoister_new(job, &cfg, true), block->loop, *marker, budget))
            return true;
        bool precedes_test = block->loop && block == block->loop->header;
        if (!precedes_test && fits(job, &cfg, *marker, *marker, budget)) {
            switch_before(job, *marker, LLVMGetOperand(*marker, 0), *marker);
            return true;
        }
    }
    return false;
}

static bool has_candidates(const Job *job) {
    LIST_EACH (guess, job->guesses)
        if (guess->value_count > 1)
            return true;
    return false;
}

void versions_add(Job *job) {
    uint32_t budget = COPY_BUDGET;
    /* In LCSSA form, a value leaves a loop only through a phi, to which a copy can add its own. */
    for (int switches = 0; switches < MOST_SWITCHES && has_candidates(job); switches++)
        if (ir_run_passes(&job->ir, "function(lcssa)", NULL) || !add_one_switch(job, &budget))
            return;
}
