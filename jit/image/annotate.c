#include "jit/image/annotate.h"

#include "jit/image/hunches.h"
#include "jit/ir/bridge_passes.h"
#include "jit/speculate/profile.h"
#include "jit/speculate/targets.h"

#include <stdlib.h>

enum { SMALL_TARGET = 60 }; /* in instructions */

static uint64_t total_of(const Tally *tally) {
    uint64_t total = 0;
    LIST_EACH (seen, tally->seen)
        total += seen->count;
    return total;
}

/* LLVM's weights have 32 bits. A count that is not 0 stays so. */
static uint32_t scaled(uint64_t count, uint64_t total) {
    uint64_t divisor = total / INT32_MAX + 1;
    return (uint32_t)((count + divisor - 1) / divisor);
}

static void note_call(const Whole *whole, LLVMValueRef call, uint64_t count) {
    LIST_PUSH(whole->job.pipeline.ir.arena,
              whole->calls[whole_stored(whole, ir_function_of(call))->index],
              (TrainedCall){call, count});
}

static void add_counts(Whole *whole, const Node *node, const Tally *tally) {
    const Ir *ir = &whole->job.pipeline.ir;
    uint64_t total = total_of(tally);
    if (!total || tally->seen.count != keys_outcomes(node->value))
        return;
    if (LLVMIsACallInst(node->value)) {
        note_call(whole, node->value, total);
        return;
    }
    uint32_t *weights = ARENA_NEW(ir->arena, uint32_t, tally->seen.count);
    LIST_EACH (seen, tally->seen)
        weights[seen->what] = scaled(seen->count, total);
    ir_set_weights(ir, node->value, weights, tally->seen.count);
    if (ir_is_conditional_branch(node->value))
        hunches_add_branch(whole, node->value, node->block, tally->seen.items);
}

static int commonest_first(const void *left, const void *right) {
    const Seen *a = left, *b = right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->what > b->what) - (a->what < b->what);
}

/* NULL unless the call may be made to it directly. */
static LLVMValueRef target_of(const Whole *whole, LLVMValueRef call, const Seen *seen) {
    LLVMValueRef function =
        seen->is_other ? NULL : whole->options->profile->functions.items[seen->what]->function;
    return function && LLVMGlobalGetValueType(function) == LLVMGetCalledFunctionType(call)
               ? function
               : NULL;
}

/* A row of tests pays, although none of them is likely, if all of its targets can be inlined. */
static bool is_worth_a_row(const Whole *whole, LLVMValueRef call, const Tally *tally) {
    LIST_EACH (seen, tally->seen) {
        LLVMValueRef target = target_of(whole, call, seen);
        if (!target || target == ir_function_of(call) ||
            ir_instructions(whole->job.pipeline.ir.arena, target).count > SMALL_TARGET)
            return false;
    }
    return tally->seen.count <= MOST_CANDIDATES;
}

/* The test that leads to the direct call of the target at `position`. */
static void mark_test(Whole *whole, LLVMValueRef direct, const Tally *tally, uint32_t position) {
    Seen ways[] = {tally->seen.items[position], {0}};
    for (uint32_t later = position + 1; later < tally->seen.count; later++)
        ways[1].runs |= tally->seen.items[later].runs;
    LLVMValueRef block = LLVMBasicBlockAsValue(LLVMGetInstructionParent(direct));
    hunches_add_branch(whole, LLVMGetUser(LLVMGetFirstUse(block)), NULL, ways);
}

static void add_targets(Whole *whole, LLVMValueRef call, const Tally *tally) {
    const Ir *ir = &whole->job.pipeline.ir;
    if (!tally->seen.count || LLVMGetTailCallKind(call) == LLVMTailCallKindMustTail)
        return;
    qsort(tally->seen.items, tally->seen.count, sizeof(Seen), commonest_first);
    uint64_t total = total_of(tally), remaining = total;
    bool tests_all = is_worth_a_row(whole, call, tally);
    Targets targets = {0};
    LIST_EACH (seen, tally->seen)
        targets.total += scaled(seen->count, total);
    LIST_EACH (seen, tally->seen) {
        LLVMValueRef target = target_of(whole, call, seen);
        if (!target || (!tests_all && (seen->count < remaining / TARGET_SHARE ||
                                       targets.tested.count == SITE_VALUES)))
            break;
        LIST_PUSH(ir->arena, targets.tested,
                  (Target){.count = scaled(seen->count, total), .function = target});
        remaining -= seen->count;
    }
    ValueList direct = targets_make_direct(ir, call, &targets);
    for (uint32_t i = 0; i < direct.count; i++) {
        note_call(whole, direct.items[i], tally->seen.items[i].count);
        mark_test(whole, direct.items[i], tally, i);
    }
}

static bool can_have_guess(LLVMValueRef value) {
    return ir_integer_bits(value) && ir_integer_bits(value) <= 64 && !LLVMIsAPHINode(value) &&
           !LLVMIsATerminatorInst(value) &&
           !(LLVMIsACallInst(value) && LLVMGetTailCallKind(value) == LLVMTailCallKindMustTail);
}

static void annotate_function(Whole *whole, const StoredFunction *stored) {
    Pipeline *pipeline = &whole->job.pipeline;
    Arena arena = {0};
    Body body = body_number(&arena, stored->function);
    profile_set_entry_count(&pipeline->ir, stored->function, MAX(stored->calls, 1));
    /* Targets come last, since their tests change the blocks. */
    for (TallyKind kind = 0; kind < TALLY_KINDS; kind++) {
        LIST_EACH (tally, stored->tallies) {
            if (tally->kind != kind || tally->node >= body.nodes.count)
                continue;
            const Node *node = &body.nodes.items[tally->node];
            if (kind == TALLY_COUNTS)
                add_counts(whole, node, tally);
            else if (kind == TALLY_VALUES && can_have_guess(node->value))
                hunches_add_value(whole, &body, tally);
            else if (kind == TALLY_TARGETS && ir_is_indirect_call(node->value) &&
                     pipeline_is_on(pipeline, PASS_GUESS_TARGETS))
                add_targets(whole, node->value, tally);
        }
    }
    arena_clear(&arena);
}

void annotate_program(Whole *whole) {
    const Ir *ir = &whole->job.pipeline.ir;
    const Stored *profile = whole->options->profile;
    LIST(uint64_t) counts = {0};
    whole->calls = ARENA_NEW(ir->arena, TrainedCalls, profile->functions.count);
    LIST_EACH (each, profile->functions) {
        const StoredFunction *stored = *each;
        if (!stored->function || !stored->runs)
            continue;
        map_put(ir->arena, &whole->stored_indexes, stored->function, stored->index);
        annotate_function(whole, stored);
        LIST_PUSH(ir->arena, counts, stored->calls);
        LIST_EACH (tally, stored->tallies)
            for (uint32_t i = 0; tally->kind == TALLY_COUNTS && i < tally->seen.count; i++)
                LIST_PUSH(ir->arena, counts, tally->seen.items[i].count);
    }
    if (counts.count)
        bridge_summarise_profile(ir->module, counts.items, counts.count);
}
