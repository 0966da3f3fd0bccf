/* The ways from compiled code to the interpreter. An exit never comes back into the code that it
 * left, so it puts no limit on how that code is optimised. */
#include "jit/compiler/job.h"
#include "jit/ir/slots.h"

enum { MARKER_ARGUMENTS = 2 };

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

static Word room_for_results(const Job *job, const MarkerFrames *frames) {
    Word most = 0;
    LIST_EACH (frame, *frames)
        if (job->image->functions[frame->shape->function].result_slots > most)
            most = job->image->functions[frame->shape->function].result_slots;
    return most;
}

static Word buffer_slots(const Job *job, LLVMValueRef marker) {
    MarkerFrames frames = frames_of(job, marker);
    Word slots = room_for_results(job, &frames);
    LIST_EACH (frame, frames)
        for (unsigned i = 0; i < frame->shape->slots.count; i++)
            slots += slots_needed(&job->ir,
                                  LLVMTypeOf(LLVMGetOperand(marker, frame->first_operand + i)));
    return slots;
}

/* The interpreter may use two locals at once whose lifetimes, in what is left of the code, seem not
 * to overlap. */
static void keep_for_whole_call(const Ir *ir, LLVMValueRef local) {
    ValueList users = ir_users(ir->arena, local);
    LIST_EACH (user, users)
        if (ir_calls_intrinsic(*user, "llvm.lifetime."))
            LLVMInstructionEraseFromParent(*user);
}

static void append_record(const Ir *ir, IndexList *words, const void *record, size_t bytes) {
    for (size_t i = 0; i < bytes / sizeof(Word); i++)
        LIST_PUSH(ir->arena, *words, ((const Word *)record)[i]);
}

/* Stores the marker's values in `buffer`, and returns the ExitMap that says where they belong. */
static LLVMValueRef build_state(const Job *job, LLVMValueRef marker, const MarkerFrames *frames,
                                LLVMValueRef buffer) {
    const Ir *ir = &job->ir;
    ExitMap map = {job->request->function, job->request->loop, frames->count,
                   room_for_results(job, frames)};
    IndexList words = {0};
    append_record(ir, &words, &map, sizeof map);
    Word position = map.first_value;
    for (uint32_t depth = frames->count; depth-- > 0;) {
        const FrameShape *shape = frames->items[depth].shape;
        IndexList slots = {0};
        for (unsigned i = 0; i < shape->slots.count; i++) {
            LLVMValueRef value = LLVMGetOperand(marker, frames->items[depth].first_operand + i);
            if (LLVMIsAAllocaInst(value))
                keep_for_whole_call(ir, value);
            slots_build_store(ir, value, buffer, ir_i64(ir, position + slots.count));
            for (Word part = 0; part < slots_needed(ir, LLVMTypeOf(value)); part++)
                LIST_PUSH(ir->arena, slots, shape->slots.items[i] + part);
        }
        ExitFrame frame = {shape->function, shape->pc, shape->result_slot, slots.count};
        append_record(ir, &words, &frame, sizeof frame);
        append_record(ir, &words, slots.items, slots.count * sizeof(Word));
        position += slots.count;
    }
    return ir_add_constant(ir, words.items, words.count * sizeof(Word), "exit");
}

static void build_exit(const Job *job, LLVMValueRef marker, LLVMValueRef blame,
                       LLVMValueRef buffer) {
    const Ir *ir = &job->ir;
    bool is_osr = job->request->loop != NO_INDEX;
    MarkerFrames frames = frames_of(job, marker);
    LLVMValueRef arguments[] = {build_state(job, marker, &frames, buffer), blame, buffer,
                                is_osr ? LLVMGetParam(job->root, 0) : LLVMConstNull(ir->pointer)};
    ir_build_call(ir, "aotjit_deoptimise", ir->void_type, arguments, 4);
    LLVMTypeRef result = LLVMGetReturnType(LLVMGlobalGetValueType(job->root));
    if (is_osr)
        LLVMBuildRet(ir->builder, ir_i32(ir, frames.items[0].shape->pc));
    else
        LLVMBuildRet(ir->builder, result == ir->void_type
                                      ? NULL
                                      : slots_build_load(ir, result, buffer, ir_i64(ir, 0)));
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
    Word slots = 1;
    LIST_EACH (instruction, instructions) {
        if (is_requirement(*instruction))
            LIST_PUSH(ir->arena, requirements, *instruction);
        if (!is_marker(*instruction))
            continue;
        LIST_PUSH(ir->arena, markers, *instruction);
        if (requirements.count) {
            LIST_PUSH(ir->arena, exits, (Exit){*instruction, requirements});
            slots =
                buffer_slots(job, *instruction) > slots ? buffer_slots(job, *instruction) : slots;
        }
        requirements = (ValueList){0};
    }

    LLVMValueRef buffer = exits.count ? ir_add_local(ir, job->root, slots * sizeof(Slot)) : NULL;
    LIST_EACH (exit, exits) {
        LLVMBasicBlockRef block = ir_append_block(ir, job->root);
        LLVMPositionBuilderAtEnd(ir->builder, block);
        LLVMValueRef blames = LLVMBuildPhi(ir->builder, ir->pointer, "");
        build_exit(job, exit->marker, blames, buffer);
        LIST_EACH (requirement, exit->requirements)
            branch_on(ir, *requirement, block, blames);
    }
    LIST_EACH (marker, markers)
        ir_replace(*marker, LLVMGetOperand(*marker, 0));
}
