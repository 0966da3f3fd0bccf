#include "jit/cc/prepare/jumps.h"

#include "jit/cc/prepare/obstacle.h"
#include "jit/cc/prepare/shells.h"
#include "jit/frames/body.h"

/* One call of setjmp. */
typedef struct Pause {
    LLVMValueRef call;
    ValueList live; /* the instructions whose values are needed after it */
} Pause;

typedef struct Split {
    const Ir *ir;
    LIST(Pause) pauses;
    LLVMValueRef shell, body;
    LLVMValueRef kept, from, value; /* the body's last parameters */
    LLVMValueRef memory;            /* the shell's, to which `kept` points */
    uint64_t kept_bytes;
    unsigned alignment;
    ValueList variables; /* a local of the body for each value that is live at any pause */
    IndexMap variable_indexes;
} Split;

/* They may speak of values that a second call of the body does not have. */
static void remove_hints(const Ir *ir, LLVMValueRef function) {
    ValueList instructions = ir_instructions(ir->arena, function);
    LIST_EACH (value, instructions)
        if (ir_is_hint(*value) && !LLVMGetFirstUse(*value))
            LLVMInstructionEraseFromParent(*value);
}

static void find_pauses(Split *split) {
    Arena *arena = split->ir->arena;
    Body body = body_number(arena, split->shell);
    body_find_liveness(&body, ARENA_NEW(arena, Place, body.nodes.count));
    for (Word node = body.start; node < body.nodes.count; node++) {
        Pause pause = {.call = body.nodes.items[node].value};
        if (!obstacle_is_setjmp(pause.call))
            continue;
        IndexList live = body_live_before(&body, node + 1);
        LIST_EACH (index, live)
            if (*index >= body.start)
                LIST_PUSH(arena, pause.live, body.nodes.items[*index].value);
        LIST_PUSH(arena, split->pauses, pause);
    }
}

static LLVMValueRef reserve(Split *split, uint64_t bytes, unsigned alignment) {
    uint64_t offset = split->kept_bytes + -split->kept_bytes % alignment;
    split->kept_bytes = offset + (bytes ? bytes : 1);
    split->alignment = alignment > split->alignment ? alignment : split->alignment;
    return ir_i64(split->ir, (int64_t)offset);
}

static LLVMValueRef reserve_for(Split *split, LLVMTypeRef type) {
    LLVMTargetDataRef layout = split->ir->layout;
    return reserve(split, LLVMABISizeOfType(layout, type), LLVMABIAlignmentOfType(layout, type));
}

static void build_keeping(const Split *split, LLVMValueRef value, LLVMValueRef offset) {
    LLVMBuildStore(split->ir->builder, value, ir_build_offset(split->ir, split->kept, offset));
}

static LLVMValueRef build_fetch(const Ir *ir, LLVMTypeRef type, LLVMValueRef base,
                                LLVMValueRef offset) {
    return LLVMBuildLoad2(ir->builder, type, ir_build_offset(ir, base, offset), "");
}

/* Returns the switch on `from`, in a new entry block. */
static LLVMValueRef move_locals(Split *split) {
    const Ir *ir = split->ir;
    LLVMBasicBlockRef first = LLVMGetEntryBasicBlock(split->body);
    ValueList locals = {0};
    EACH_INSTRUCTION (local, first)
        if (ir_is_local(local))
            LIST_PUSH(ir->arena, locals, local);
    LLVMPositionBuilderAtEnd(ir->builder, LLVMInsertBasicBlockInContext(ir->context, first, ""));
    LIST_EACH (local, locals)
        ir_replace(*local, ir_build_offset(ir, split->kept,
                                           reserve(split, ir_local_bytes(ir, *local),
                                                   LLVMGetAlignment(*local))));
    return LLVMBuildSwitch(ir->builder, split->from, first, split->pauses.count);
}

static void replace_uses_with_loads(const Ir *ir, LLVMValueRef value, LLVMValueRef variable) {
    ValueList users = ir_users(ir->arena, value);
    LIST_EACH (user, users) {
        for (unsigned i = 0; i < ir_operand_count(*user); i++) {
            if (LLVMGetOperand(*user, i) != value)
                continue;
            ir_build_before(ir, LLVMIsAPHINode(*user)
                                    ? LLVMGetBasicBlockTerminator(LLVMGetIncomingBlock(*user, i))
                                    : *user);
            LLVMSetOperand(*user, i, LLVMBuildLoad2(ir->builder, LLVMTypeOf(value), variable, ""));
        }
    }
}

/* A value gets a second definition where the body goes on, so it lives in a local until mem2reg. */
static void make_variable(Split *split, LLVMValueRef value) {
    const Ir *ir = split->ir;
    if (map_get(&split->variable_indexes, value) != NO_INDEX)
        return;
    ir_build_before(ir, LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(split->body)));
    LLVMValueRef variable = LLVMBuildAlloca(ir->builder, LLVMTypeOf(value), "");
    replace_uses_with_loads(ir, value, variable);
    ir_build_before(ir, LLVMIsAPHINode(value) ? ir_first_after_phis(LLVMGetInstructionParent(value))
                                              : LLVMGetNextInstruction(value));
    LLVMBuildStore(ir->builder, value, variable);
    map_put(ir->arena, &split->variable_indexes, value, split->variables.count);
    LIST_PUSH(ir->arena, split->variables, variable);
}

/* Returns where in the kept memory the result is, or NULL if there is none. */
static LLVMValueRef redirect_returns(Split *split, LLVMTypeRef type) {
    const Ir *ir = split->ir;
    LLVMValueRef offset = type == ir->void_type ? NULL : reserve_for(split, type);
    EACH_BLOCK (block, split->body) {
        LLVMValueRef exit = LLVMIsAReturnInst(LLVMGetBasicBlockTerminator(block));
        if (!exit)
            continue;
        ir_build_before(ir, exit);
        if (offset)
            build_keeping(split, LLVMGetOperand(exit, 0), offset);
        LLVMBuildRet(ir->builder, ir_i32(ir, 0));
        LLVMInstructionEraseFromParent(exit);
    }
    return offset;
}

/* Cuts the block at the call. Returns the block that goes on after it. */
static LLVMBasicBlockRef add_pause(Split *split, const Pause *pause, LLVMValueRef number,
                                   LLVMValueRef *exit) {
    const Ir *ir = split->ir;
    ir_split_before(ir, pause->call);
    *exit = LLVMBuildRet(ir->builder, number);
    LIST_EACH (value, pause->live) {
        if (*value == pause->call)
            continue;
        LLVMValueRef variable = split->variables.items[map_get(&split->variable_indexes, *value)];
        LLVMTypeRef type = LLVMGetAllocatedType(variable);
        LLVMValueRef offset = reserve_for(split, type);
        ir_build_before(ir, *exit);
        build_keeping(split, LLVMBuildLoad2(ir->builder, type, variable, ""), offset);
        ir_build_before(ir, pause->call);
        LLVMBuildStore(ir->builder, build_fetch(ir, type, split->kept, offset), variable);
    }
    return LLVMGetInstructionParent(pause->call);
}

/* Moves the call to the end of `block`, in the shell. Its arguments are kept before `exit`. */
static void move_call(Split *split, LLVMValueRef call, LLVMValueRef exit, LLVMBasicBlockRef block) {
    const Ir *ir = split->ir;
    LLVMReplaceAllUsesWith(call, split->value);
    LLVMInstructionRemoveFromParent(call);
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++) {
        LLVMValueRef argument = LLVMGetOperand(call, i);
        LLVMValueRef offset = reserve_for(split, LLVMTypeOf(argument));
        ir_build_before(ir, exit);
        build_keeping(split, argument, offset);
        LLVMPositionBuilderAtEnd(ir->builder, block);
        LLVMSetOperand(call, i, build_fetch(ir, LLVMTypeOf(argument), split->memory, offset));
    }
    LLVMPositionBuilderAtEnd(ir->builder, block);
    LLVMInsertIntoBuilder(ir->builder, call);
}

static void add_incoming(LLVMValueRef phi, LLVMValueRef value, LLVMBasicBlockRef from) {
    LLVMAddIncoming(phi, &value, &from, 1);
}

static void build_shell(Split *split, LLVMValueRef resumption) {
    const Ir *ir = split->ir;
    LLVMTypeRef result = LLVMGetReturnType(LLVMGlobalGetValueType(split->shell));
    LLVMValueRef result_offset = redirect_returns(split, result);
    LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(split->shell);
    LLVMBasicBlockRef again = ir_append_block(ir, split->shell);
    LLVMBasicBlockRef done = ir_append_block(ir, split->shell);
    LLVMPositionBuilderAtEnd(ir->builder, entry);
    split->memory = LLVMBuildArrayAlloca(ir->builder, ir->i8, ir_i64(ir, 1), "");
    LLVMBuildBr(ir->builder, again);
    LLVMPositionBuilderAtEnd(ir->builder, done);
    LLVMBuildRet(ir->builder,
                 result_offset ? build_fetch(ir, result, split->memory, result_offset) : NULL);

    LLVMPositionBuilderAtEnd(ir->builder, again);
    LLVMValueRef from = LLVMBuildPhi(ir->builder, ir->i32, "");
    LLVMValueRef value = LLVMBuildPhi(ir->builder, ir->i32, "");
    add_incoming(from, ir_i32(ir, 0), entry);
    add_incoming(value, ir_i32(ir, 0), entry);
    LLVMValueRef wish = shells_build_call(ir, split->shell, split->body,
                                          (LLVMValueRef[]){split->memory, from, value});
    LLVMValueRef choice = LLVMBuildSwitch(ir->builder, wish, done, split->pauses.count);
    for (uint32_t i = 0; i < split->pauses.count; i++) {
        const Pause *pause = &split->pauses.items[i];
        LLVMValueRef number = ir_i32(ir, i + 1), exit;
        LLVMAddCase(resumption, number, add_pause(split, pause, number, &exit));
        LLVMBasicBlockRef block = ir_append_block(ir, split->shell);
        LLVMAddCase(choice, number, block);
        move_call(split, pause->call, exit, block);
        LLVMBuildBr(ir->builder, again);
        add_incoming(from, number, block);
        add_incoming(value, pause->call, block);
    }
    LLVMSetOperand(split->memory, 0, ir_i64(ir, (int64_t)split->kept_bytes));
    LLVMSetAlignment(split->memory, split->alignment);
}

void jumps_split(const Ir *ir, LLVMValueRef function) {
    Split split = {.ir = ir, .shell = function, .alignment = 1};
    remove_hints(ir, function);
    find_pauses(&split);
    split.body =
        shells_split(ir, function, ir->i32, (LLVMTypeRef[]){ir->pointer, ir->i32, ir->i32}, 3);
    ir_add_attribute(ir, split.body, "noinline", 0);
    split.value = LLVMGetLastParam(split.body);
    split.from = LLVMGetPreviousParam(split.value);
    split.kept = LLVMGetPreviousParam(split.from);
    LLVMValueRef resumption = move_locals(&split);
    LIST_EACH (pause, split.pauses)
        LIST_EACH (value, pause->live)
            make_variable(&split, *value);
    build_shell(&split, resumption);
}
