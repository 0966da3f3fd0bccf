#include "jit/cc/copies.h"

#include "jit/cc/prepare/names.h"
#include "jit/common/hybrid.h"
#include "jit/ir/cfg.h"

#include <llvm-c/DebugInfo.h>

/* LLVM turns code into calls of these. Only their names keep it from doing so in their own bodies,
 * and a copy has another name. */
static const char IDIOMS[] = "memset memcpy memmove calloc";

static ValueList list_globals(Arena *arena, LLVMModuleRef module) {
    ValueList globals = {0};
    EACH_FUNCTION (function, module)
        LIST_PUSH(arena, globals, function);
    for (LLVMValueRef at = LLVMGetFirstGlobal(module); at; at = LLVMGetNextGlobal(at))
        LIST_PUSH(arena, globals, at);
    for (LLVMValueRef at = LLVMGetFirstGlobalAlias(module); at; at = LLVMGetNextGlobalAlias(at))
        LIST_PUSH(arena, globals, at);
    for (LLVMValueRef at = LLVMGetFirstGlobalIFunc(module); at; at = LLVMGetNextGlobalIFunc(at))
        LIST_PUSH(arena, globals, at);
    return globals;
}

Copies copies_set_aside(const Program *program) {
    const Ir *ir = &program->ir;
    LLVMModuleRef twin = LLVMCloneModule(ir->module);
    LLVMStripModuleDebugInfo(twin);
    return (Copies){.twin = twin, .originals = list_globals(ir->arena, ir->module)};
}

/* Another tier may take any call, so a caller must not count on what the optimiser has made of the
 * copy, such as that it ignores an argument. That is what `weak_odr` says. */
static LLVMValueRef take_body(const Ir *ir, LLVMValueRef twin) {
    LLVMValueRef copy =
        LLVMAddFunction(ir->module, arena_printf(ir->arena, "%s.native", ir_name(twin)),
                        LLVMGlobalGetValueType(twin));
    LLVMSetLinkage(copy, LLVMWeakODRLinkage);
    ir_copy_abi(ir, twin, copy);
    ir_copy_attributes_at(ir, twin, copy, WHOLE_FUNCTION);
    if (names_include(IDIOMS, ir_name(twin)))
        ir_set_text_attribute(ir, copy, "no-builtins", "true");
    for (unsigned i = 0; i < LLVMCountParams(twin); i++)
        LLVMReplaceAllUsesWith(LLVMGetParam(twin, i), LLVMGetParam(copy, i));
    LLVMBasicBlockRef placeholder = ir_append_block(ir, copy);
    for (LLVMBasicBlockRef block; (block = LLVMGetFirstBasicBlock(twin));)
        ir_move_block(block, copy);
    LLVMDeleteBasicBlock(placeholder);
    return copy;
}

/* Any other use of a function stays its stub, which is its one address. */
static void call_copies(const Program *program, const Copies *copies, LLVMValueRef caller) {
    EACH_BLOCK (block, caller) {
        EACH_INSTRUCTION (call, block) {
            Word callee = program_function(program, ir_callee(call));
            if (callee != NO_INDEX && copies->functions.items[callee])
                ir_set_callee(call, copies->functions.items[callee]);
        }
    }
}

static LLVMValueRef entries_of(const Ir *ir) {
    return LLVMGetNamedGlobal(ir->module, IMAGE_PREFIX IMAGE_BUILT "entries");
}

/* The program starts in the copies. */
static void define_choices(const Ir *ir, const Copies *copies) {
    Word count = copies->functions.count;
    LLVMValueRef interpreted = LLVMGetInitializer(entries_of(ir));
    LLVMValueRef *first = ARENA_NEW(ir->arena, LLVMValueRef, count);
    for (Word index = 0; index < count; index++)
        first[index] = copies->functions.items[index] ? copies->functions.items[index]
                                                      : LLVMGetAggregateElement(interpreted, index);
    LLVMValueRef native = LLVMConstArray2(ir->pointer, first, count);
    LLVMSetInitializer(entries_of(ir), native);
    tables_define(ir, "native_entries", native, true);
    tables_define(ir, "interpreted_entries", interpreted, true);
}

static LLVMValueRef add_copy(const Ir *ir, Copies *copies, LLVMValueRef twin) {
    bool is_private = LLVMGetLinkage(twin) == LLVMInternalLinkage && ir_is_only_called(twin);
    LLVMValueRef copy = take_body(ir, twin);
    if (!is_private)
        map_put(ir->arena, &copies->has_hidden_callers, copy, 0);
    return copy;
}

void copies_add(const Program *program, Copies *copies) {
    const Ir *ir = &program->ir;
    ValueList twins = list_globals(ir->arena, copies->twin);
    for (uint32_t i = 0; i < twins.count; i++) {
        LLVMValueRef original = copies->originals.items[i];
        Word index = program_function(program, original);
        if (index != NO_INDEX)
            LIST_PUSH(ir->arena, copies->functions,
                      program->functions.items[index].native_reason == NO_INDEX
                          ? add_copy(ir, copies, twins.items[i])
                          : NULL);
        LLVMReplaceAllUsesWith(twins.items[i], original);
    }
    LLVMDisposeModule(copies->twin);
    LIST_EACH (copy, copies->functions)
        if (*copy)
            call_copies(program, copies, *copy);
    define_choices(ir, copies);
}

static void call_through_entry(const Ir *ir, LLVMValueRef copy, Word index) {
    ValueList users = ir_users(ir->arena, copy);
    LIST_EACH (call, users) {
        if (ir_callee(*call) != copy)
            continue;
        ir_build_before(ir, *call);
        ir_set_callee(*call, tables_build_entry(ir, entries_of(ir), index));
    }
}

static LLVMValueRef declare_countdown(const Ir *ir) {
    LLVMValueRef countdown = LLVMAddGlobal(ir->module, ir->i32, IMAGE_PREFIX "countdown");
    LLVMSetThreadLocalMode(countdown, LLVMLocalExecTLSModel);
    return countdown;
}

/* When the countdown runs out, the call takes a detour by the interpreter's entry, which sends it
 * back. A jump needs no frame, so a leaf stays one. */
static void add_tick(const Ir *ir, LLVMValueRef copy, LLVMValueRef countdown,
                     LLVMValueRef interpreted) {
    Word charge = cfg_analyse(ir->arena, copy).loops.count ? LOOP_CHARGE : CALL_CHARGE;
    ValueList locals = {0};
    EACH_INSTRUCTION (local, LLVMGetEntryBasicBlock(copy))
        if (ir_is_local(local))
            LIST_PUSH(ir->arena, locals, local);
    LLVMBasicBlockRef body = LLVMGetEntryBasicBlock(copy), detour = ir_append_block(ir, copy);
    LLVMPositionBuilderAtEnd(ir->builder, LLVMInsertBasicBlockInContext(ir->context, body, ""));
    LIST_EACH (local, locals) {
        LLVMInstructionRemoveFromParent(*local);
        LLVMInsertIntoBuilder(ir->builder, *local);
    }
    LLVMValueRef before = LLVMBuildLoad2(ir->builder, ir->i32, countdown, "");
    LLVMValueRef left = LLVMBuildSub(ir->builder, before, ir_i32(ir, charge), "");
    LLVMBuildStore(ir->builder, left, countdown);
    LLVMValueRef is_due = LLVMBuildICmp(ir->builder, LLVMIntSLT, left, ir_i32(ir, 0), "");
    ir_set_likely(ir, LLVMBuildCondBr(ir->builder, is_due, detour, body), 1);
    LLVMPositionBuilderAtEnd(ir->builder, detour);
    tables_build_forwarding(ir, copy, interpreted, LLVMTailCallKindMustTail);
}

static bool invites_guess(LLVMValueRef instruction) {
    return ir_is_indirect_call(instruction) ||
           (ir_is_division(instruction) && !LLVMIsConstant(LLVMGetOperand(instruction, 1)));
}

/* Any other function is too short to repay a tick and an indirect call. The JIT still gets it once
 * it has a caller, since the VM's tiers always call through the entries. */
static bool is_worth_steering(const Ir *ir, const Copies *copies, LLVMValueRef copy) {
    EACH_BLOCK (block, copy)
        EACH_INSTRUCTION (instruction, block)
            if (invites_guess(instruction) || ir_callee(instruction) == copy)
                return true;
    Cfg cfg = cfg_analyse(ir->arena, copy);
    return cfg.loops.count || cfg.irreducible ||
           map_get(&copies->has_hidden_callers, copy) != NO_INDEX;
}

void copies_connect(const Program *program, const Copies *copies) {
    const Ir *ir = &program->ir;
    LLVMValueRef countdown = declare_countdown(ir);
    LLVMValueRef interpreted =
        LLVMGetInitializer(LLVMGetNamedGlobal(ir->module, IMAGE_PREFIX "interpreted_entries"));
    IndexList steered = {0};
    for (Word index = 0; index < copies->functions.count; index++) {
        LLVMValueRef copy = copies->functions.items[index];
        if (copy)
            LLVMSetLinkage(copy, LLVMInternalLinkage);
        if (copy && is_worth_steering(ir, copies, copy))
            LIST_PUSH(ir->arena, steered, index);
    }
    LIST_EACH (at, steered) {
        Word index = *at;
        LLVMValueRef copy = copies->functions.items[index];
        call_through_entry(ir, copy, index);
        if (!ir_passes_by_value(copy)) /* which could not jump */
            add_tick(ir, copy, countdown, LLVMGetAggregateElement(interpreted, index));
    }
}
