/* The ways from compiled code to the interpreter. An exit never comes back into the code that it
 * left, so it puts no limit on how that code is optimised. */
#include "jit/compiler/job.h"
#include "jit/ir/slots.h"

enum { MARKER_ARGUMENTS = 2, LARGEST_COPY_BYTES = 128 };

/* A frame of a marker: its shape, and where its values start among the marker's operands. */
typedef struct MarkerFrame {
    const FrameShape *shape;
    unsigned first_operand;
} MarkerFrame;

typedef LIST(MarkerFrame) MarkerFrames;

/* Outermost first. */
static MarkerFrames frames_of(const Job *job, LLVMValueRef marker) {
    MarkerFrames frames = {0};
    for (unsigned operand = MARKER_ARGUMENTS; operand < ir_operand_count(marker) - 1;) {
        const FrameShape *shape =
            &job->frames.items[LLVMConstIntGetZExtValue(LLVMGetOperand(marker, operand))];
        LIST_PUSH(job->ir.arena, frames, (MarkerFrame){shape, operand + 1});
        operand += 1 + shape->slots.count;
    }
    return frames;
}

/* The interpreter may use two locals at once whose lifetimes, in what is left of the code, seem not
 * to overlap. */
static void keep_for_whole_call(const Ir *ir, LLVMValueRef local) {
    ValueList users = ir_users(ir->arena, local);
    LIST_EACH (user, users)
        if (ir_calls_intrinsic(*user, "llvm.lifetime."))
            LLVMInstructionEraseFromParent(*user);
}

/* The interpreter gets a copy of a small local, where nothing could tell the difference. With its
 * address in an exit, the original could not be turned into registers. */
typedef struct Twin {
    LLVMValueRef local, copy;
    uint64_t bytes;
    LLVMValueRef filled_for; /* the marker of the latest exit that has done so */
} Twin;

typedef LIST(Twin) Twins;

static Twins find_twins(const Job *job) {
    const Ir *ir = &job->ir;
    Twins twins = {0};
    EACH_INSTRUCTION (local, LLVMGetEntryBasicBlock(job->root)) {
        if (!ir_is_local(local))
            continue;
        uint64_t bytes = LLVMABISizeOfType(ir->layout, LLVMGetAllocatedType(local)) *
                         LLVMConstIntGetZExtValue(LLVMGetOperand(local, 0));
        if (bytes > LARGEST_COPY_BYTES || !escape_can_move(job, local))
            continue;
        Twin twin = {local, LLVMInstructionClone(local), bytes, NULL};
        ir_build_before(ir, local);
        LLVMInsertIntoBuilder(ir->builder, twin.copy);
        LIST_PUSH(ir->arena, twins, twin);
    }
    return twins;
}

/* What the interpreter gets in place of `value` at the exit of `marker`. */
static LLVMValueRef handed_over(const Ir *ir, const Twins *twins, LLVMValueRef marker,
                                LLVMValueRef value) {
    if (LLVMIsAGetElementPtrInst(value)) {
        LLVMValueRef base = handed_over(ir, twins, marker, LLVMGetOperand(value, 0));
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
        if (twin->filled_for != marker)
            LLVMBuildMemCpy(ir->builder, twin->copy, 1, value, 1, ir_i64(ir, (int64_t)twin->bytes));
        twin->filled_for = marker;
        return twin->copy;
    }
    return value;
}

static void append_record(const Ir *ir, IndexList *words, const void *record, size_t bytes) {
    for (size_t i = 0; i < bytes / sizeof(Word); i++)
        LIST_PUSH(ir->arena, *words, ((const Word *)record)[i]);
}

/* Returns the ExitMap, and adds to `arguments` the slots that it describes. */
static LLVMValueRef build_state(const Job *job, LLVMValueRef marker, const MarkerFrames *frames,
                                const Twins *twins, ValueList *arguments) {
    const Ir *ir = &job->ir;
    ExitMap map = {job->request->function, job->request->loop, frames->count};
    IndexList words = {0};
    append_record(ir, &words, &map, sizeof map);
    for (uint32_t depth = frames->count; depth-- > 0;) {
        const FrameShape *shape = frames->items[depth].shape;
        IndexList slots = {0};
        for (unsigned i = 0; i < shape->slots.count; i++) {
            LLVMValueRef value = handed_over(
                ir, twins, marker, LLVMGetOperand(marker, frames->items[depth].first_operand + i));
            if (LLVMIsAAllocaInst(value))
                keep_for_whole_call(ir, value);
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
static void build_exit(const Job *job, const Twins *twins, LLVMValueRef marker, LLVMValueRef blame,
                       LLVMValueRef outcome) {
    const Ir *ir = &job->ir;
    MarkerFrames frames = frames_of(job, marker);
    LLVMValueRef fixed[] = {NULL, blame, outcome};
    ValueList arguments = {fixed, 3, 3};
    LLVMValueRef map = build_state(job, marker, &frames, twins, &arguments);
    arguments.items[0] = map;
    LLVMTypeRef parameters[] = {ir->pointer, ir->pointer, ir->pointer};
    LLVMTypeRef type = LLVMFunctionType(ir->void_type, parameters, 3, true);
    LLVMBuildCall2(ir->builder, type, ir_declare(ir, "aotjit_deoptimise", type), arguments.items,
                   arguments.count, "");

    LLVMTypeRef result = LLVMGetReturnType(LLVMGlobalGetValueType(job->root));
    if (job->request->loop != NO_INDEX)
        LLVMBuildRet(ir->builder, ir_i32(ir, frames.items[0].shape->pc));
    else
        LLVMBuildRet(ir->builder, result == ir->void_type
                                      ? NULL
                                      : slots_build_load(ir, result, outcome, ir_i64(ir, 0)));
}

static void branch_on(const Ir *ir, LLVMValueRef requirement, LLVMBasicBlockRef exit,
                      LLVMValueRef blames) {
    Word blame[sizeof(Blame) / sizeof(Word)];
    for (unsigned i = 0; i < sizeof blame / sizeof *blame; i++)
        blame[i] = (Word)LLVMConstIntGetZExtValue(LLVMGetOperand(requirement, i + 1));
    LLVMValueRef constant = ir_add_constant(ir, blame, sizeof blame, "blame");
    LLVMBasicBlockRef test = ir_split_before(ir, requirement);
    ir_set_likely(ir,
                  LLVMBuildCondBr(ir->builder, LLVMGetOperand(requirement, 0),
                                  LLVMGetInstructionParent(requirement), exit),
                  0);
    LLVMAddIncoming(blames, &constant, &test, 1);
    LLVMInstructionEraseFromParent(requirement);
}

typedef struct Exit {
    LLVMValueRef marker;
    ValueList requirements;
} Exit;

void exits_build(Job *job) {
    const Ir *ir = &job->ir;
    ValueList instructions = ir_instructions(ir->arena, job->root);
    LIST(Exit) exits = {0};
    ValueList requirements = {0}, markers = {0};

    LIST_EACH (instruction, instructions) {
        if (is_requirement(*instruction))
            LIST_PUSH(ir->arena, requirements, *instruction);
        if (!is_marker(*instruction))
            continue;
        LIST_PUSH(ir->arena, markers, *instruction);
        if (requirements.count)
            LIST_PUSH(ir->arena, exits, (Exit){*instruction, requirements});
        requirements = (ValueList){0};
    }

    Twins twins = find_twins(job);
    Word result_slots = job->image->functions[job->request->function].result_slots;
    LLVMValueRef outcome = job->request->loop == NO_INDEX
                               ? ir_add_local(ir, job->root, result_slots * sizeof(Slot))
                               : LLVMGetParam(job->root, 0);
    LIST_EACH (exit, exits) {
        LLVMBasicBlockRef block = ir_append_block(ir, job->root);
        LLVMPositionBuilderAtEnd(ir->builder, block);
        LLVMValueRef blames = LLVMBuildPhi(ir->builder, ir->pointer, "");
        roots_settle(job);
        build_exit(job, &twins, exit->marker, blames, outcome);
        LIST_EACH (requirement, exit->requirements)
            branch_on(ir, *requirement, block, blames);
    }
    LIST_EACH (marker, markers)
        ir_replace(*marker, LLVMGetOperand(*marker, 0));
}
