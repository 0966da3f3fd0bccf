#include "jit/image/general.h"

#include "jit/image/fallback.h"
#include "jit/optimise/analysis/evolution.h"
#include "jit/optimise/core/guard.h"
#include "jit/optimise/core/region.h"

static const char STATE_TAG[] = "deopt";
/* With every value in memory, blocks can be copied and jumped into freely. */
static const char DEMOTING_RECIPE[] = "function(reg2mem)";
static const char PROMOTING_RECIPE[] =
    "function(simplifycfg<no-speculate-blocks>,sroa,instsimplify,"
    "simplifycfg<no-speculate-blocks>,loop-simplify)";

/* General code is what an input that training never saw runs in, so LLVM must not take it for cold,
 * or even its loops would go unaligned. But a guard in a loop also shortens the trip count that
 * LLVM expects. */
enum { ODDS_OF_ALL = 3, ODDS_IN_LOOP = 4096 };
enum { LONG_TRIPS = 12 };
enum { STATE_NUMBER = GUARD_STATE, STATE_VALUES };

bool general_returns_twice(LLVMValueRef value) {
    if (!LLVMIsACallInst(value) && !LLVMIsAInvokeInst(value))
        return false;
    LLVMValueRef callee = LLVMIsAFunction(LLVMGetCalledValue(value));
    return ir_attribute(value, WHOLE_FUNCTION, "returns_twice") ||
           (callee && ir_attribute(callee, WHOLE_FUNCTION, "returns_twice")) ||
           ir_calls_intrinsic(value, "llvm.eh.sjlj.setjmp");
}

LLVMValueRef general_after_locals(LLVMValueRef function) {
    LLVMValueRef first = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function));
    while (ir_is_local(first))
        first = LLVMGetNextInstruction(first);
    return first;
}

static bool is_bound_to_its_place(LLVMValueRef value) {
    if (LLVMIsAIndirectBrInst(value) || LLVMIsACallBrInst(value) || LLVMIsAInvokeInst(value))
        return true;
    if (!LLVMIsACallInst(value))
        return false;
    LLVMValueRef callee = LLVMGetCalledValue(value);
    size_t length;
    if (LLVMIsAInlineAsm(callee)) /* which may define a label */
        return strpbrk(LLVMGetInlineAsmAsmString(callee, &length), ":.") != NULL;
    return LLVMGetTailCallKind(value) == LLVMTailCallKindMustTail || general_returns_twice(value) ||
           ir_calls_intrinsic(value, "llvm.eh.") ||
           ir_calls_intrinsic(value, "llvm.returnaddress") ||
           ir_calls_intrinsic(value, "llvm.frameaddress");
}

bool general_can_copy(LLVMValueRef function) {
    EACH_BLOCK (block, function) {
        EACH_USE (use, LLVMBasicBlockAsValue(block))
            if (LLVMIsABlockAddress(LLVMGetUser(use)))
                return false;
        EACH_INSTRUCTION (instruction, block)
            if (is_bound_to_its_place(instruction))
                return false;
    }
    return !ir_attribute(function, WHOLE_FUNCTION, "optnone") &&
           !ir_attribute(function, WHOLE_FUNCTION, "naked");
}

/* Parameters are left out: the copy takes those from the function itself. */
static ValueList add_states(const Ir *ir, LLVMValueRef function) {
    Body body = body_number(ir->arena, function);
    body_find_liveness(&body, ARENA_NEW(ir->arena, Place, body.nodes.count));
    ValueList old = {0}, checkpoints = {0};
    for (Word index = body.start; index < body.nodes.count; index++) {
        LLVMValueRef checkpoint = body.nodes.items[index].value;
        if (!is_checkpoint(checkpoint))
            continue;
        ValueList state = {0};
        LIST_PUSH(ir->arena, state, ir_i32(ir, checkpoints.count));
        IndexList live = body_live_before(&body, index);
        LIST_EACH (node, live)
            if (*node >= body.parameter_count)
                LIST_PUSH(ir->arena, state, body.nodes.items[*node].value);
        LLVMOperandBundleRef bundle =
            LLVMCreateOperandBundle(STATE_TAG, strlen(STATE_TAG), state.items, state.count);
        ir_build_before(ir, checkpoint);
        LIST_PUSH(ir->arena, old, checkpoint);
        LIST_PUSH(ir->arena, checkpoints,
                  checkpoint_add(ir, guard_tag(checkpoint), guard_kinds(checkpoint),
                                 guard_value(checkpoint), bundle));
        LLVMDisposeOperandBundle(bundle);
    }
    LIST_EACH (checkpoint, old)
        LLVMInstructionEraseFromParent(*checkpoint);
    return checkpoints;
}

/* LLVM takes the remainder of a long loop for cold, but a size that training did not see may spend
 * all of its time there. What it does for a short loop suits any size. */
static void forget_long_trips(const Analysis *analysis, const Copy *copy) {
    unsigned weights = ir_metadata_kind(analysis->ir, "prof");
    LIST_EACH (loop, analysis->cfg.loops) {
        LLVMValueRef test = LLVMGetBasicBlockTerminator((*loop)->header->ref);
        if (ir_is_conditional_branch(test) && loop_exits_at(*loop, (*loop)->header) &&
            !evolution_trips(analysis, *loop) &&
            evolution_usual_trips(analysis, *loop) >= LONG_TRIPS)
            LLVMSetMetadata(copy_counterpart(copy, test), weights, NULL);
    }
}

static void move_to_holder(const Ir *ir, const Copy *copy, LLVMValueRef function,
                           LLVMValueRef holder) {
    LLVMBasicBlockRef placeholder = ir_append_block(ir, holder);
    LIST_EACH (value, copy->values) {
        if (LLVMValueIsBasicBlock(*value))
            ir_move_block(LLVMValueAsBasicBlock(*value), holder);
        for (unsigned i = 0; LLVMIsAInstruction(*value) && i < LLVMCountParams(function); i++)
            ir_replace_operand(*value, LLVMGetParam(function, i), LLVMGetParam(holder, i));
    }
    LLVMDeleteBasicBlock(placeholder);
}

General general_set_aside(Whole *whole) {
    const Ir *ir = &whole->job.pipeline.ir;
    LLVMValueRef function = whole->job.pipeline.function;
    General general = {
        LLVMAddFunction(ir->module, "aotjit.general", LLVMGlobalGetValueType(function)),
        add_states(ir, function)};
    Analysis analysis = analysis_open(&whole->job.pipeline);
    Region all = region_after(ir->arena, &analysis.cfg, &analysis.cfg.blocks.items[0]);
    Copy copy = region_copy(ir, &all);
    forget_long_trips(&analysis, &copy);
    analysis_close(&analysis);
    move_to_holder(ir, &copy, function, general.holder);
    LIST_EACH (checkpoint, general.checkpoints)
        *checkpoint = copy_counterpart(&copy, *checkpoint);
    return general;
}

static LLVMValueRef checkpoint_for(const General *general, LLVMValueRef guard) {
    return general->checkpoints
        .items[LLVMConstIntGetZExtValue(LLVMGetOperand(guard, STATE_NUMBER))];
}

static void start_block_at(const Ir *ir, LLVMValueRef instruction) {
    ir_split_before(ir, instruction);
    LLVMBuildBr(ir->builder, LLVMGetInstructionParent(instruction));
}

static bool is_lifetime_mark(LLVMValueRef value) {
    return ir_calls_intrinsic(value, "llvm.lifetime.");
}

static bool marks_only_locals(const ValueList *instructions) {
    LIST_EACH (mark, *instructions)
        if (is_lifetime_mark(*mark) &&
            !ir_is_local(LLVMGetOperand(*mark, LLVMGetNumArgOperands(*mark) - 1)))
            return false;
    return true;
}

static void erase_all(const Ir *ir, LLVMValueRef function, bool (*is_unwanted)(LLVMValueRef)) {
    ValueList instructions = ir_instructions(ir->arena, function);
    LIST_EACH (value, instructions)
        if (is_unwanted(*value))
            LLVMInstructionEraseFromParent(*value);
}

static bool is_assumption(LLVMValueRef value) {
    return ir_calls_intrinsic(value, "llvm.assume");
}

/* A hint's operand is in no state, so only a local is sure to be there after a jump. The other
 * hints must stay: lifetimes let locals share their place on the stack, and the start of a
 * `restrict` keeps its promise to one iteration. */
static void drop_hints_of_values(const Ir *ir, LLVMValueRef holder, LLVMValueRef function) {
    erase_all(ir, holder, is_assumption);
    ValueList instructions = ir_instructions(ir->arena, holder);
    if (marks_only_locals(&instructions))
        return;
    erase_all(ir, holder, is_lifetime_mark);
    erase_all(ir, function, is_lifetime_mark);
}

/* Afterwards each checkpoint's block can be entered, and its state holds only locals, and loads
 * from the places where the other values are kept. */
static void demote(Whole *whole, const General *general, const ValueList *guards) {
    Pipeline *pipeline = &whole->job.pipeline;
    const Ir *ir = &pipeline->ir;
    IndexMap is_entered = {0};
    LIST_EACH (guard, *guards)
        map_put(ir->arena, &is_entered, checkpoint_for(general, *guard), 0);
    start_block_at(ir, general_after_locals(general->holder));
    drop_hints_of_values(ir, general->holder, pipeline->function);
    ValueList instructions = ir_instructions(ir->arena, general->holder);
    LIST_EACH (value, instructions) {
        if (map_get(&is_entered, *value) != NO_INDEX)
            start_block_at(ir, *value);
        else if (is_checkpoint(*value))
            LLVMInstructionEraseFromParent(*value);
    }
    LLVMValueRef function = pipeline->function;
    pipeline->function = general->holder;
    pipeline_run_recipe(pipeline, DEMOTING_RECIPE);
    pipeline->function = function;
}

/* A jump into the middle of a loop would give it two ways in, and LLVM would optimise it no more.
 * So the iteration that is under way is finished in a copy of the loop's body, its *tail*, and so
 * on for each loop around it. */
typedef struct Tails {
    const Ir *ir;
    Cfg cfg;
    Copy *copies; /* by loop; empty until it is needed */
} Tails;

static LLVMBasicBlockRef way_to(const Tails *tails, const Loop *from, const Block *target);

static const Copy *tail_of(const Tails *tails, const Loop *loop) {
    Copy *copy = &tails->copies[loop->index];
    if (copy->values.count)
        return copy;
    Region region = region_of_loop(tails->ir->arena, loop);
    *copy = region_copy(tails->ir, &region);
    LIST_EACH (block, loop->blocks) {
        LLVMValueRef jump = LLVMGetBasicBlockTerminator(copy_block(copy, (*block)->ref));
        for (uint32_t i = 0; i < (*block)->successors.count; i++) {
            const Block *next = (*block)->successors.items[i];
            if (next == loop->header || !loop_contains(loop, next))
                LLVMSetSuccessor(jump, i, way_to(tails, loop->parent, next));
        }
    }
    return copy;
}

static LLVMBasicBlockRef way_to(const Tails *tails, const Loop *from, const Block *target) {
    for (const Loop *loop = from; loop; loop = loop->parent)
        if (target != loop->header && loop_contains(loop, target))
            return copy_block(tail_of(tails, loop), target->ref);
    return target->ref;
}

static LLVMBasicBlockRef build_landing(const Tails *tails, LLVMValueRef guard,
                                       LLVMValueRef checkpoint) {
    const Ir *ir = tails->ir;
    const Block *block = cfg_block_of(&tails->cfg, checkpoint);
    LLVMBasicBlockRef target = way_to(tails, block->loop, block);
    LLVMBasicBlockRef landing = ir_append_block(ir, ir_function_of(guard));
    LLVMPositionBuilderAtEnd(ir->builder, landing);
    for (unsigned i = STATE_VALUES; i < ir_operand_count(guard) - 1; i++) {
        LLVMValueRef own = LLVMGetOperand(checkpoint, i), given = LLVMGetOperand(guard, i);
        if (LLVMIsALoadInst(own))
            LLVMBuildStore(ir->builder, given, ir_accessed_address(own));
    }
    LLVMBuildBr(ir->builder, target);
    return landing;
}

/* One that no guard hands over stays two, each with its own marks of its lifetime. */
static void share_locals(LLVMValueRef guard, LLVMValueRef checkpoint) {
    for (unsigned i = STATE_VALUES; i < ir_operand_count(guard) - 1; i++) {
        LLVMValueRef own = LLVMGetOperand(checkpoint, i), given = LLVMGetOperand(guard, i);
        if (!LLVMIsALoadInst(own) && own != given)
            LLVMReplaceAllUsesWith(own, given);
    }
}

/* What an inlined `restrict` promises holds for one iteration, and a tail is another than the loop
 * that follows it. */
static void forget_scopes(const Ir *ir, LLVMValueRef holder) {
    ValueList instructions = ir_instructions(ir->arena, holder);
    LIST_EACH (value, instructions) {
        LLVMSetMetadata(*value, ir_metadata_kind(ir, "alias.scope"), NULL);
        LLVMSetMetadata(*value, ir_metadata_kind(ir, "noalias"), NULL);
    }
}

static void move_from_holder(const Ir *ir, LLVMValueRef holder, LLVMValueRef function) {
    erase_all(ir, holder, is_checkpoint);
    ir_build_before(ir, LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function)));
    ValueList instructions = ir_instructions(ir->arena, holder);
    LIST_EACH (value, instructions) {
        if (ir_is_local(*value)) {
            LLVMInstructionRemoveFromParent(*value);
            ir_insert(ir, *value);
        }
    }
    for (unsigned i = 0; i < LLVMCountParams(holder); i++)
        LLVMReplaceAllUsesWith(LLVMGetParam(holder, i), LLVMGetParam(function, i));
    for (LLVMBasicBlockRef block; (block = LLVMGetFirstBasicBlock(holder));)
        ir_move_block(block, function);
}

static void attach(Whole *whole, const General *general, const ValueList *guards) {
    Pipeline *pipeline = &whole->job.pipeline;
    const Ir *ir = &pipeline->ir;
    demote(whole, general, guards);
    Tails tails = {.ir = ir, .cfg = cfg_analyse(ir->arena, general->holder)};
    tails.copies = ARENA_NEW(ir->arena, Copy, tails.cfg.loops.count);
    LLVMBasicBlockRef *landings = ARENA_NEW(ir->arena, LLVMBasicBlockRef, guards->count);
    uint32_t *odds = ARENA_NEW(ir->arena, uint32_t, guards->count);
    bool enters_loop = false;
    for (uint32_t i = 0; i < guards->count; i++) {
        LLVMValueRef guard = guards->items[i], checkpoint = checkpoint_for(general, guard);
        bool is_in_loop = cfg_loop_of(&tails.cfg, checkpoint);
        landings[i] = i && guard_has_same_state(guard, guards->items[i - 1])
                          ? landings[i - 1]
                          : build_landing(&tails, guard, checkpoint);
        odds[i] = is_in_loop ? ODDS_IN_LOOP : ODDS_OF_ALL * guards->count;
        enters_loop |= is_in_loop;
    }
    LIST_EACH (guard, *guards)
        share_locals(*guard, checkpoint_for(general, *guard));
    if (enters_loop)
        forget_scopes(ir, general->holder);
    move_from_holder(ir, general->holder, pipeline->function);
    for (uint32_t i = 0; i < guards->count; i++)
        fallback_branch(whole, guards->items[i], landings[i], odds[i]);
    pipeline_verify(pipeline, "exits");
    pipeline_run_recipe(pipeline, PROMOTING_RECIPE);
}

uint32_t general_attach(Whole *whole, const General *general) {
    Pipeline *pipeline = &whole->job.pipeline;
    ValueList guards = guards_take_all(&pipeline->ir, pipeline->function);
    if (guards.count && !pipeline->error)
        attach(whole, general, &guards);
    LLVMDeleteFunction(general->holder);
    return guards.count;
}
