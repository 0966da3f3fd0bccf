/* Lowers each function to bytecode, and describes it for the image. */
#include "jit/cc/abi.h"
#include "jit/cc/emit.h"
#include "jit/cc/frame.h"
#include "jit/frames/slots.h"

enum {
    /* The caller might be recursive, and would then hold a copy at every level. */
    MOST_INLINED_LOCAL_SLOTS = 1024 / sizeof(Slot),
};

static void emit_profile(Emitter *emitter, Word index) {
    LLVMValueRef value = emitter->body.nodes.items[index].value;
    Place *place = &emitter->places[index];
    if (map_get(&emitter->program->profiled, value) == NO_INDEX)
        return;
    place->site = sites_add(emitter->program, value);
    EMIT(emitter, OP_profile_value, place->slot, place->site);
}

/* A value is profiled at the start of the next instruction, where a failed guard on it resumes. */
static void emit_blocks(Emitter *emitter) {
    const Body *body = &emitter->body;
    Word *block_starts = ARENA_NEW(body->arena, Word, body->cfg.blocks.count);
    Word profiled = 0;
    for (Word index = body->parameter_count; index < body->nodes.count; index++) {
        const Node *node = &body->nodes.items[index];
        if (node->value == LLVMGetFirstInstruction(node->block->ref))
            block_starts[node->block->order] = emitter->code.count;
        emitter->places[index].pc = emitter->code.count;
        emitter->kept_registers = emitter->live_registers[index];
        while (index >= body->start && profiled < index)
            emit_profile(emitter, profiled++);
        if (LLVMIsATerminatorInst(node->value))
            emit_terminator(emitter, node->block);
        else if (!LLVMIsAPHINode(node->value))
            emit_instruction(emitter, node->value);
    }
    emit_jump_targets(emitter, block_starts);
}

/* The symbol that a constant points into, as a pointer or as an integer; else NULL. */
static LLVMValueRef symbol_in(const Ir *ir, LLVMValueRef constant) {
    if (LLVMIsAConstantExpr(constant) && LLVMGetConstOpcode(constant) == LLVMPtrToInt &&
        LLVMTypeOf(constant) == ir->i64)
        constant = LLVMGetOperand(constant, 0);
    Address address = ir_address(ir, constant);
    return address.indexes.count ? NULL : LLVMIsAGlobalValue(address.base);
}

/* As a Slot that the linker can write, or NULL. */
static LLVMValueRef table_constant(const Ir *ir, LLVMValueRef constant) {
    if (!match_is_scalar(constant))
        return NULL;
    if (LLVMIsUndef(constant) || LLVMIsNull(constant))
        return ir_i64(ir, 0);
    if (LLVMIsAConstantInt(constant)) {
        int64_t value = LLVMConstIntGetSExtValue(constant);
        return value == COMPUTED_CONSTANT ? NULL : ir_i64(ir, value);
    }
    if (LLVMIsAConstantFP(constant))
        return table_constant(
            ir, LLVMConstBitCast(constant,
                                 ir_has_kind(constant, LLVMFloatTypeKind) ? ir->i32 : ir->i64));
    if (!symbol_in(ir, constant))
        return NULL;
    return LLVMTypeOf(constant) == ir->i64 ? constant : LLVMConstPtrToInt(constant, ir->i64);
}

static void emit_constants(Emitter *emitter) {
    Program *program = emitter->program;
    if (emitter->constant_slots)
        EMIT(emitter, OP_constants, emitter->first_constant, program->constants.count,
             emitter->constant_slots);
    Word slot = emitter->first_constant;
    LIST_EACH (constant, emitter->constants) {
        LLVMValueRef entry = table_constant(&emitter->ir, *constant);
        LLVMValueRef symbol = entry ? symbol_in(&emitter->ir, *constant) : NULL;
        if (!entry) {
            Word helper = helper_for_constant(program, emitter->body.function, *constant);
            EMIT(emitter, OP_native, helper, emitter->scratch);
            emit_call_operands(emitter, (Signature){0}, slot, (ValueList){0});
        }
        for (Word i = slots_needed(&emitter->ir, LLVMTypeOf(*constant)); i > 0; i--, slot++) {
            LIST_PUSH(program->ir.arena, program->constants,
                      entry ? entry : ir_i64(&emitter->ir, COMPUTED_CONSTANT));
            LIST_PUSH(program->ir.arena, program->constant_symbols,
                      symbol ? program_symbol(program, symbol) : NO_INDEX);
        }
    }
}

/* Returns the size of the whole frame. */
static Word emit_locals(Emitter *emitter) {
    uint64_t slot = emitter->first_constant + emitter->constant_slots;
    EACH_INSTRUCTION (local, LLVMGetEntryBasicBlock(emitter->body.function)) {
        if (!ir_is_local(local))
            continue;
        uint64_t bytes = LLVMABISizeOfType(emitter->ir.layout, LLVMGetAllocatedType(local)) *
                         LLVMConstIntGetZExtValue(LLVMGetOperand(local, 0));
        Word alignment = MAX(LLVMGetAlignment(local), sizeof(Slot));
        EMIT(emitter, OP_local, emit_slot(emitter, local), (Word)slot, alignment);
        slot += (MAX(bytes, 1) + alignment - 1) / sizeof(Slot);
    }
    return (Word)MIN(slot, UINT32_MAX);
}

/* A copy of the emitter's code, in which each instruction is paired with the next where it can be.
 */
static IndexList pair_up(const Emitter *emitter) {
    static const uint16_t pairs[OPCODE_COUNT][OPCODE_COUNT] = {
#define PAIR(first, second) [OP_##first][OP_##second] = OP_##first##_then_##second,
        FIRSTS_OF_PAIRS(PAIRS_OF)
#undef PAIR
    };
    const Word *plain = emitter->code.items;
    Word length = emitter->code.count;
    Word *code = memcpy(ARENA_NEW(emitter->ir.arena, Word, length), plain, length * sizeof(Word));
    for (uint32_t i = 0; i < emitter->starts.count; i++) {
        Word start = emitter->starts.items[i];
        Word next = i + 1 < emitter->starts.count ? emitter->starts.items[i + 1] : NO_INDEX;
        if (plain[start] == OP_loop)
            next = start + plain[start + 1];
        if (next != NO_INDEX && pairs[plain[start]][plain[next]])
            code[start] = pairs[plain[start]][plain[next]];
    }
    return (IndexList){code, length, length};
}

static void append_code(Program *program, IndexList code) {
    LIST_EACH (word, code)
        LIST_PUSH(program->ir.arena, program->code, *word);
}

/* The prologue stands twice: alone, for frames that resume in the middle, and before the body. */
static void assemble(Emitter *emitter, FunctionInfo *info) {
    Program *program = emitter->program;
    IndexList body = pair_up(emitter);
    emit_leaf_calls(emitter);
    IndexList leaf_calls = {emitter->code.items + body.count, emitter->code.count - body.count, 0};
    emitter->code = (IndexList){0};
    emitter->kept_registers = (1U << REGISTER_COUNT) - 1;
    info->first_constant = emitter->first_constant;
    info->first_local = emitter->first_constant + emitter->constant_slots;
    info->constants = program->constants.count;
    emit_constants(emitter);
    Word frame_slots = emit_locals(emitter);
    info->frame_slots = MAX(frame_slots, SMALLEST_FRAME);
    info->inlinable &= frame_slots - info->first_local <= MOST_INLINED_LOCAL_SLOTS;
    IndexList prologue = emitter->code;
    EMIT(emitter, OP_return_slots, 0, 0);

    info->prologue = program->code.count;
    append_code(program, emitter->code);
    info->code = program->code.count;
    info->code_words = prologue.count + body.count;
    append_code(program, prologue);
    Word start = program->code.count;
    append_code(program, body);
    append_code(program, leaf_calls);

    LIST_EACH (call, emitter->calls)
        LIST_PUSH(program->ir.arena, program->calls, start + *call);
    info->places = program->places.count;
    info->place_count = emitter->body.nodes.count;
    for (Word index = 0; index < emitter->body.nodes.count; index++) {
        emitter->places[index].pc += start;
        LIST_PUSH(program->ir.arena, program->places, emitter->places[index]);
    }
}

/* OSR code knows the token of a stack_save only if it has made that itself. */
static bool restores_from_outside(const Cfg *cfg, const Loop *loop, LLVMValueRef move) {
    return ir_calls_intrinsic(move, "llvm.stackrestore") &&
           !loop_defines(cfg, loop, LLVMGetOperand(move, 0));
}

static void describe_loops(Program *program, Word function, const Body *body, const Flow *flow) {
    Word first = program->loops.count;
    LIST_EACH (loop, body->cfg.loops) {
        LoopInfo info = {.function = function,
                         .parent = (*loop)->parent ? first + (*loop)->parent->index : NO_INDEX,
                         .cost = flow_cost(flow, body, *loop),
                         .enterable = (*loop)->preheader != NULL};
        LIST_PUSH(program->ir.arena, program->loops, info);
    }
    if (body->cfg.irreducible)
        LIST_PUSH(program->ir.arena, program->loops,
                  (LoopInfo){.function = function, .parent = NO_INDEX});
    LIST_EACH (node, body->nodes) {
        for (const Loop *loop = node->block->loop; loop; loop = loop->parent) {
            LoopInfo *info = &program->loops.items[first + loop->index];
            info->instruction_count += !ir_is_hint(node->value);
            info->moves_stack |= ir_moves_stack(node->value);
            info->enterable &= !restores_from_outside(&body->cfg, loop, node->value);
        }
    }
}

static void describe_function(const Body *body, FunctionInfo *info) {
    LIST_EACH (node, body->nodes)
        info->instruction_count += LLVMIsAInstruction(node->value) && !ir_is_hint(node->value);
    info->inlinable = !ir_attribute(body->function, WHOLE_FUNCTION, "noinline");
}

static bool calls_leaves(const Program *program, const Body *body) {
    LIST_EACH (node, body->nodes)
        if (program_function(program, ir_callee(node->value)) != NO_INDEX &&
            match_is_leaf(ir_callee(node->value)))
            return true;
    return false;
}

static void lower_function(Program *program, Word index) {
    Arena arena = {0};
    LLVMValueRef function = program->symbols.items[index];
    Emitter emitter = {.program = program,
                       .ir = program->ir,
                       .function = index,
                       .body = body_number(&arena, function),
                       .stack_state = NO_INDEX};
    emitter.ir.arena = &arena;
    emitter.places = ARENA_NEW(&arena, Place, emitter.body.nodes.count);
    for (Word i = 0; i < emitter.body.nodes.count; i++)
        emitter.places[i] = (Place){.count = NO_INDEX, .site = NO_INDEX};
    Flow flow = flow_guess(&emitter.ir, &emitter.body);
    Allocation allocation = frame_assign_slots(&emitter.ir, &emitter.body, &flow, emitter.places);
    emitter.scratch = allocation.slot_count;
    emitter.live_registers = allocation.live_registers;

    FunctionInfo *info = &program->functions.items[index];
    memcpy(info->registers, allocation.registers, sizeof info->registers);
    info->signature = abi_of_function(function);
    info->cost = flow_cost(&flow, &emitter.body, NULL);
    info->result_slots =
        slots_needed(&emitter.ir, LLVMGetReturnType(LLVMGlobalGetValueType(function)));
    Word spare_slots = 1 + (calls_leaves(program, &emitter.body) ? LEAF_SLOTS : 0);
    emitter.first_constant = MAX(emitter.scratch + spare_slots, info->result_slots);
    info->first_loop = program->loops.count;
    info->first_site = program->site_names.count;
    info->first_count = program->count_length;
    describe_function(&emitter.body, info);
    describe_loops(program, index, &emitter.body, &flow);
    emit_blocks(&emitter);
    assemble(&emitter, info);
    info->count_length = program->count_length - info->first_count;
    info->site_length = program->site_names.count - info->first_site;
    arena_clear(&arena);
}

static void lower_those(Program *program, bool leaves) {
    for (Word index = 0; index < program->functions.count; index++)
        if (program->functions.items[index].native_reason == NO_INDEX &&
            match_is_leaf(program->symbols.items[index]) == leaves)
            lower_function(program, index);
}

void lower_program(Program *program) {
    lower_those(program, true);
    lower_those(program, false);
    /* The interpreter may read one word past an instruction. */
    LIST_PUSH(program->ir.arena, program->code, OP_unreachable);
    LIST_EACH (position, program->calls) {
        Word *call = &program->code.items[*position];
        const FunctionInfo *callee = &program->functions.items[call[CALL_CALLEE]];
        call[CALL_CODE] = callee->code;
        call[CALL_FRAME_SLOTS] = callee->frame_slots;
    }
}
