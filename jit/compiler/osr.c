#include "jit/compiler/osr.h"

#include "jit/frames/slots.h"
#include "jit/speculate/marks.h"
#include "jit/speculate/resume.h"

/* Earlier steps have split blocks, so the loop's blocks are found again. */
static Loop *find_loop(const Source *source) {
    Cfg *cfg = ARENA_NEW(source->body.arena, Cfg, 1);
    *cfg = cfg_analyse(source->body.arena, source->body.function);
    return cfg_block(cfg, source->osr_loop->preheader->ref)->successors.items[0]->loop;
}

static LLVMValueRef add_function(const Source *source) {
    const Ir *ir = source->ir;
    LLVMValueRef old = source->body.function;
    LLVMTypeRef parameter = ir->pointer;
    LLVMValueRef function =
        LLVMAddFunction(ir->module, "osr", LLVMFunctionType(ir->i32, &parameter, 1, false));
    ir_copy_attributes_at(ir, old, function, WHOLE_FUNCTION);
    ir_remove_attribute(function, "noreturn");
    ir_remove_attribute(function, "allocsize");
    return function;
}

/* The frame's locals are no longer allocas here. Unless LLVM is told that they can always be read,
 * it keeps no field in a register that only some ways round the loop touch. */
static void describe_local(const Ir *ir, LLVMValueRef local, LLVMValueRef address) {
    ir_append_metadata(ir, address, "dereferenceable",
                       LLVMValueAsMetadata(ir_i64(ir, (int64_t)ir_local_bytes(ir, local))));
    ir_append_metadata(ir, address, "align",
                       LLVMValueAsMetadata(ir_i64(ir, LLVMGetAlignment(local))));
}

static LLVMValueRef build_live_value(const Source *source, LLVMValueRef function, Word index,
                                     Word start) {
    const Ir *ir = source->ir;
    LLVMValueRef old = source_value(source, index);
    LLVMValueRef value = slots_build_load(ir, LLVMTypeOf(old), LLVMGetParam(function, 0),
                                          ir_i64(ir, source->places[index].slot));
    if (ir_is_local(old))
        describe_local(ir, old, value);
    if (source->job->request->speculate)
        marks_add_value(source, index, value, start);
    return value;
}

/* The preheader becomes the entry, since the header's phis already name it. */
static void build_entry(const Source *source, LLVMValueRef function, const Loop *loop) {
    const Ir *ir = source->ir;
    const Body *body = &source->body;
    LLVMValueRef jump = LLVMGetBasicBlockTerminator(loop->preheader->ref);
    ir_split_before(ir, jump);
    LLVMBuildUnreachable(ir->builder);
    ir_build_before(ir, jump);

    Word start = body_block_start(body, source->osr_loop->header);
    IndexList live = body_live_before(body, start);
    LIST_EACH (index, live)
        if (!source_covers(source, body->nodes.items[*index].block))
            LLVMReplaceAllUsesWith(source_value(source, *index),
                                   build_live_value(source, function, *index, start));
    EACH_PHI (phi, loop->header->ref)
        for (unsigned i = 0; i < LLVMCountIncoming(phi); i++)
            if (LLVMGetIncomingBlock(phi, i) == loop->preheader->ref)
                LLVMSetOperand(phi, i,
                               build_live_value(source, function, body_index(body, phi), start));
    if (source->job->request->speculate)
        marks_add_loop(source, source->osr_loop, start);
}

/* As the default of an interpreter's switch, which then needs no test of its range. */
static bool is_never_reached(const Block *block) {
    return LLVMIsAUnreachableInst(LLVMGetFirstInstruction(block->ref));
}

static LLVMBasicBlockRef add_nowhere(const Ir *ir, LLVMValueRef function) {
    LLVMBasicBlockRef block = ir_append_block(ir, function);
    LLVMPositionBuilderAtEnd(ir->builder, block);
    LLVMBuildUnreachable(ir->builder);
    return block;
}

/* The tier below takes the branch again, and with it the way out. */
static void build_exits(const Source *source, LLVMValueRef function, const Loop *loop,
                        const Block *block) {
    const Ir *ir = source->ir;
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(block->ref);
    LLVMBasicBlockRef exit = ir_append_block(ir, function);
    for (unsigned i = 0; i < block->successors.count; i++) {
        const Block *next = block->successors.items[i];
        if (!loop_contains(loop, next))
            LLVMSetSuccessor(branch, i, is_never_reached(next) ? add_nowhere(ir, function) : exit);
    }
    LLVMPositionBuilderAtEnd(ir->builder, exit);
    resume_unless(source, body_index(&source->body, branch), LLVMConstNull(ir->i1));
    LLVMBuildRet(ir->builder, ir_i32(ir, 0));
}

/* An assumption or a lifetime may speak of values from before the loop that are not live in it, and
 * so may the arithmetic that only those use. */
static void remove_hints(const Ir *ir, LLVMValueRef function) {
    ValueList instructions = ir_instructions(ir->arena, function);
    for (uint32_t i = instructions.count; i-- > 0;) {
        LLVMValueRef value = instructions.items[i];
        if (ir_calls_intrinsic(value, "llvm.assume") ||
            ir_calls_intrinsic(value, "llvm.lifetime.") ||
            (ir_is_arithmetic(value) && !LLVMGetFirstUse(value)))
            LLVMInstructionEraseFromParent(value);
    }
}

LLVMValueRef osr_carve(const Source *source) {
    const Loop *loop = find_loop(source);
    LLVMValueRef function = add_function(source);
    LLVMBasicBlockRef placeholder = ir_append_block(source->ir, function);
    build_entry(source, function, loop);
    ir_move_block(loop->preheader->ref, function);
    LLVMDeleteBasicBlock(placeholder);
    LIST_EACH (block, loop->blocks) {
        ir_move_block((*block)->ref, function);
        if (loop_exits_at(loop, *block))
            build_exits(source, function, loop, *block);
    }
    remove_hints(source->ir, function);
    LLVMDeleteFunction(source->body.function);
    return function;
}

void osr_leave_when_superseded(const Source *source) {
    const Ir *ir = source->ir;
    const Block *header = source->osr_loop->header;
    size_t offset = source_loop(source, source->osr_loop) * sizeof(LoopState) +
                    offsetof(LoopState, is_superseded);
    ir_build_before(ir, ir_first_after_phis(header->ref));
    LLVMValueRef place = ir_build_offset(ir, ir_external(ir, IMAGE_PREFIX "loop_states"),
                                         ir_i64(ir, (int64_t)offset));
    LLVMValueRef is_superseded = LLVMBuildLoad2(ir->builder, ir->i32, place, "");
    LLVMSetVolatile(is_superseded, true);
    resume_unless(source, body_block_start(&source->body, header),
                  LLVMBuildIsNull(ir->builder, is_superseded, ""));
}
