#include "jit/speculate/exits.h"

#include "jit/frames/slots.h"
#include "jit/optimise/analysis/escape.h"
#include "jit/optimise/core/guard.h"
#include "jit/speculate/job.h"

enum { LARGEST_COPY_BYTES = 128 };

/* A frame of a guard: its shape, and where its values start among the guard's operands. */
typedef struct GuardFrame {
    const FrameShape *shape;
    unsigned first_operand;
} GuardFrame;

typedef LIST(GuardFrame) GuardFrames;

/* Outermost first. There is at least one. */
static GuardFrames frames_of(const Job *job, LLVMValueRef guard) {
    GuardFrames frames = {0};
    unsigned operand = GUARD_STATE;
    do {
        const FrameShape *shape =
            &job->frames.items[LLVMConstIntGetZExtValue(LLVMGetOperand(guard, operand))];
        LIST_PUSH(job->pipeline.ir.arena, frames, (GuardFrame){shape, operand + 1});
        operand += 1 + shape->slots.count;
    } while (operand < ir_operand_count(guard) - 1);
    return frames;
}

/* The interpreter may use two locals at once whose lifetimes, in what is left of the code, seem not
 * to overlap. */
static void keep_for_whole_call(const Ir *ir, LLVMValueRef object) {
    ValueList users = LLVMIsAAllocaInst(object) ? ir_users(ir->arena, object) : (ValueList){0};
    LIST_EACH (user, users)
        if (ir_calls_intrinsic(*user, "llvm.lifetime."))
            LLVMInstructionEraseFromParent(*user);
}

/* The interpreter gets a copy of a small local, where nothing could tell the difference. With its
 * address in an exit, the original could not be turned into registers. */
typedef struct Twin {
    LLVMValueRef local, copy;
    uint64_t bytes;
    LLVMValueRef filled_for; /* the guard of the latest exit that has done so */
} Twin;

typedef LIST(Twin) Twins;

static Twins find_twins(const Job *job) {
    const Ir *ir = &job->pipeline.ir;
    Twins twins = {0};
    EACH_INSTRUCTION (local, LLVMGetEntryBasicBlock(job->pipeline.function)) {
        if (!ir_is_local(local))
            continue;
        uint64_t bytes = ir_local_bytes(ir, local);
        ObjectUses uses = escape_find_uses(ir->arena, local);
        if (bytes > LARGEST_COPY_BYTES || uses.escapes || uses.mutex_calls.count)
            continue;
        Twin twin = {local, LLVMInstructionClone(local), bytes, NULL};
        ir_build_before(ir, local);
        LLVMInsertIntoBuilder(ir->builder, twin.copy);
        LIST_PUSH(ir->arena, twins, twin);
    }
    return twins;
}

/* What the interpreter gets in place of `value` at the exit of `guard`. */
static LLVMValueRef handed_over(const Ir *ir, const Twins *twins, LLVMValueRef guard,
                                LLVMValueRef value) {
    if (LLVMIsAGetElementPtrInst(value)) {
        LLVMValueRef base = handed_over(ir, twins, guard, LLVMGetOperand(value, 0));
        if (base == LLVMGetOperand(value, 0))
            return value;
        LLVMValueRef address = LLVMInstructionClone(value);
        LLVMSetOperand(address, 0, base);
        LLVMInsertIntoBuilder(ir->builder, address);
        return address;
    }
    LIST_EACH (twin, *twins) {
        if (twin->local != value)
            continue;
        if (twin->filled_for != guard)
            LLVMBuildMemCpy(ir->builder, twin->copy, 1, value, 1, ir_i64(ir, (int64_t)twin->bytes));
        twin->filled_for = guard;
        return twin->copy;
    }
    return value;
}

static void append_record(const Ir *ir, IndexList *words, const void *record, size_t bytes) {
    for (size_t i = 0; i < bytes / sizeof(Word); i++)
        LIST_PUSH(ir->arena, *words, ((const Word *)record)[i]);
}

/* Returns the ExitMap, and adds to `arguments` the slots that it describes. */
static LLVMValueRef build_state(const Job *job, LLVMValueRef guard, const GuardFrames *frames,
                                const Twins *twins, ValueList *arguments) {
    const Ir *ir = &job->pipeline.ir;
    ExitMap map = {job->request->function, job->request->loop, frames->count};
    IndexList words = {0};
    append_record(ir, &words, &map, sizeof map);
    for (uint32_t depth = frames->count; depth-- > 0;) {
        const FrameShape *shape = frames->items[depth].shape;
        IndexList slots = {0};
        for (unsigned i = 0; i < shape->slots.count; i++) {
            LLVMValueRef value = handed_over(
                ir, twins, guard, LLVMGetOperand(guard, frames->items[depth].first_operand + i));
            if (ir_has_kind(value, LLVMPointerTypeKind))
                keep_for_whole_call(ir, bridge_underlying_object(value));
            for (Word part = 0, parts = slots_build_contents(ir, value, arguments); part < parts;
                 part++)
                LIST_PUSH(ir->arena, slots, shape->slots.items[i] + part);
        }
        ExitFrame frame = {shape->function, shape->pc, shape->result_slot, slots.count};
        append_record(ir, &words, &frame, sizeof frame);
        append_record(ir, &words, slots.items, slots.count * sizeof(Word));
    }
    return ir_add_constant(ir, words.items, words.count * sizeof(Word), "exit");
}

/* Values go as variable arguments, since LLVM is slow over thousands of stores to one buffer. */
static void build_exit(const Job *job, const Twins *twins, LLVMValueRef guard, LLVMValueRef blame,
                       LLVMValueRef outcome) {
    const Ir *ir = &job->pipeline.ir;
    GuardFrames frames = frames_of(job, guard);
    LLVMValueRef fixed[] = {NULL, blame, outcome};
    ValueList arguments = {fixed, 3, 3};
    LLVMValueRef map = build_state(job, guard, &frames, twins, &arguments);
    arguments.items[0] = map;
    LLVMTypeRef parameters[] = {ir->pointer, ir->pointer, ir->pointer};
    LLVMTypeRef type = LLVMFunctionType(ir->void_type, parameters, 3, true);
    LLVMBuildCall2(ir->builder, type, ir_declare(ir, "aotjit_deoptimise", type), arguments.items,
                   arguments.count, "");

    LLVMTypeRef result = LLVMGetReturnType(LLVMGlobalGetValueType(job->pipeline.function));
    if (job->request->loop != NO_INDEX)
        LLVMBuildRet(ir->builder, ir_i32(ir, frames.items[0].shape->pc));
    else
        LLVMBuildRet(ir->builder, result == ir->void_type
                                      ? NULL
                                      : slots_build_load(ir, result, outcome, ir_i64(ir, 0)));
}

static Blame blame_for(Job *job, LLVMValueRef guard) {
    static const ExitReason reasons[] = {[GUESS_NONE] = EXIT_PLANNED,
                                         [GUESS_VALUE] = EXIT_VALUE,
                                         [GUESS_TARGET] = EXIT_TARGET,
                                         [GUESS_BRANCH] = EXIT_BRANCH,
                                         [GUESS_LOOP] = EXIT_HOISTED};
    Guess guess = job_guess(job, guard);
    if (guard_kinds(guard) != GUARD_OVERLAP)
        return (Blame){reasons[guess.kind], guess.function, guess.index};
    job_report(job, &guess);
    return (Blame){EXIT_OVERLAP, guess.function, guess.index};
}

/* Goes on to `guard` if `condition`, and else to the block of `blames`. */
static void branch_on(const Ir *ir, LLVMValueRef condition, LLVMValueRef guard, Blame blame,
                      LLVMValueRef blames) {
    LLVMValueRef constant = ir_add_constant(ir, &blame, sizeof blame, "blame");
    LLVMValueRef branch =
        guard_build_branch(ir, guard, condition, LLVMGetInstructionParent(blames));
    LLVMBasicBlockRef test = LLVMGetInstructionParent(branch);
    ir_set_likely(ir, branch, 0);
    LLVMAddIncoming(blames, &constant, &test, 1);
}

/* Guards in a row that have one state share an exit. */
static void lower(Job *job, const ValueList *guards) {
    const Ir *ir = &job->pipeline.ir;
    LLVMValueRef function = job->pipeline.function;
    Twins twins = find_twins(job);
    Word result_slots = job->image->functions[job->request->function].result_slots;
    LLVMValueRef outcome = job->request->loop == NO_INDEX
                               ? ir_add_local(ir, function, result_slots * sizeof(Slot))
                               : LLVMGetParam(function, 0);
    LLVMValueRef previous = NULL, blames = NULL;
    LIST_EACH (guard, *guards) {
        Blame blame = blame_for(job, *guard);
        if (!guard_has_same_state(*guard, previous)) {
            LLVMPositionBuilderAtEnd(ir->builder, ir_append_block(ir, function));
            blames = LLVMBuildPhi(ir->builder, ir->pointer, "");
            build_exit(job, &twins, *guard, blames, outcome);
        }
        previous = *guard;
        if (job->request->stress && blame.reason != EXIT_PLANNED) {
            ir_build_before(ir, *guard);
            branch_on(ir, ir_build_call(ir, "aotjit_stress_passes", ir->i1, NULL, 0), *guard,
                      (Blame){EXIT_STRESS, blame.function, 0}, blames);
        }
        branch_on(ir, guard_value(*guard), *guard, blame, blames);
    }
}

uint32_t exits_build(Pipeline *pipeline) {
    ValueList guards = guards_take_all(&pipeline->ir, pipeline->function);
    if (guards.count)
        lower(job_of(pipeline), &guards);
    LIST_EACH (guard, guards)
        LLVMInstructionEraseFromParent(*guard);
    return guards.count;
}
