/* Modules, and questions about values and calls. */
#include "jit/ir/ir.h"

#include <llvm-c/Transforms/PassBuilder.h>
#include <llvm/Config/llvm-config.h>
#include <string.h>

Ir ir_open(Arena *arena, LLVMModuleRef module) {
    LLVMContextRef context = LLVMGetModuleContext(module);
    return (Ir){
        .arena = arena,
        .context = context,
        .module = module,
        .layout = LLVMGetModuleDataLayout(module),
        .builder = LLVMCreateBuilderInContext(context),
        .void_type = LLVMVoidTypeInContext(context),
        .i1 = LLVMInt1TypeInContext(context),
        .i8 = LLVMInt8TypeInContext(context),
        .i32 = LLVMInt32TypeInContext(context),
        .i64 = LLVMInt64TypeInContext(context),
        .pointer = LLVMPointerTypeInContext(context, 0),
    };
}

void ir_close(Ir *ir) {
    LLVMDisposeBuilder(ir->builder);
    LLVMDisposeModule(ir->module);
}

ValueList ir_instructions(Arena *arena, LLVMValueRef function) {
    ValueList list = {0};
    EACH_BLOCK (block, function)
        EACH_INSTRUCTION (instruction, block)
            LIST_PUSH(arena, list, instruction);
    return list;
}

ValueList ir_users(Arena *arena, LLVMValueRef value) {
    ValueList list = {0};
    EACH_USE (use, value)
        LIST_PUSH(arena, list, LLVMGetUser(use));
    return list;
}

const char *ir_name(LLVMValueRef value) {
    size_t length;
    return LLVMGetValueName2(value, &length);
}

LLVMOpcode ir_opcode(LLVMValueRef value) {
    return LLVMGetInstructionOpcode(value);
}

LLVMValueRef ir_function_of(LLVMValueRef instruction) {
    return LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction));
}

unsigned ir_operand_count(LLVMValueRef value) {
    return (unsigned)LLVMGetNumOperands(value);
}

bool ir_has_kind(LLVMValueRef value, LLVMTypeKind kind) {
    return LLVMGetTypeKind(LLVMTypeOf(value)) == kind;
}

unsigned ir_integer_bits(LLVMValueRef value) {
    return ir_has_kind(value, LLVMIntegerTypeKind) ? LLVMGetIntTypeWidth(LLVMTypeOf(value)) : 0;
}

LLVMValueRef ir_integer(LLVMTypeRef type, int64_t value) {
    return LLVMConstInt(type, (uint64_t)value, true);
}

LLVMValueRef ir_i32(const Ir *ir, uint32_t value) {
    return LLVMConstInt(ir->i32, value, false);
}

LLVMValueRef ir_i64(const Ir *ir, int64_t value) {
    return ir_integer(ir->i64, value);
}

bool ir_is_arithmetic(LLVMValueRef value) {
    return LLVMIsABinaryOperator(value) || LLVMIsACastInst(value) || LLVMIsACmpInst(value) ||
           LLVMIsASelectInst(value) || LLVMIsAGetElementPtrInst(value);
}

bool ir_is_division(LLVMValueRef value) {
    LLVMOpcode opcode = ir_opcode(value);
    return opcode == LLVMSDiv || opcode == LLVMUDiv || opcode == LLVMSRem || opcode == LLVMURem;
}

bool ir_is_plain_access(LLVMValueRef value) {
    return (LLVMIsALoadInst(value) || LLVMIsAStoreInst(value)) && !LLVMGetVolatile(value) &&
           LLVMGetOrdering(value) == LLVMAtomicOrderingNotAtomic;
}

LLVMValueRef ir_accessed_address(LLVMValueRef access) {
    return LLVMGetOperand(access, LLVMIsAStoreInst(access) ? 1 : 0);
}

LLVMValueRef ir_accessed_value(LLVMValueRef access) {
    return LLVMIsAStoreInst(access) ? LLVMGetOperand(access, 0) : access;
}

uint64_t ir_accessed_bytes(const Ir *ir, LLVMValueRef access) {
    return LLVMStoreSizeOfType(ir->layout, LLVMTypeOf(ir_accessed_value(access)));
}

LLVMValueRef ir_first_after_phis(LLVMBasicBlockRef block) {
    LLVMValueRef first = LLVMGetFirstInstruction(block);
    while (LLVMIsAPHINode(first))
        first = LLVMGetNextInstruction(first);
    return first;
}

bool ir_is_conditional_branch(LLVMValueRef value) {
    return LLVMIsABranchInst(value) && LLVMIsConditional(value);
}

unsigned ir_outcome_count(LLVMValueRef instruction) {
    if (LLVMIsASelectInst(instruction))
        return ir_integer_bits(LLVMGetOperand(instruction, 0)) ? 2 : 0;
    bool chooses = ir_is_conditional_branch(instruction) || LLVMIsASwitchInst(instruction);
    return chooses ? LLVMGetNumSuccessors(instruction) : 0;
}

LLVMValueRef ir_switch_case_value(LLVMValueRef instruction, unsigned successor) {
#if LLVM_VERSION_MAJOR >= 22
    return LLVMGetSwitchCaseValue(instruction, successor);
#else
    return LLVMGetOperand(instruction, 2 * successor);
#endif
}

LLVMValueRef ir_incoming_value(LLVMValueRef phi, LLVMBasicBlockRef predecessor) {
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++)
        if (LLVMGetIncomingBlock(phi, i) == predecessor)
            return LLVMGetIncomingValue(phi, i);
    return NULL;
}

bool ir_is_local(LLVMValueRef value) {
    return LLVMIsAAllocaInst(value) && LLVMIsAConstantInt(LLVMGetOperand(value, 0)) &&
           !LLVMGetPreviousBasicBlock(LLVMGetInstructionParent(value));
}

uint64_t ir_local_bytes(const Ir *ir, LLVMValueRef local) {
    return LLVMABISizeOfType(ir->layout, LLVMGetAllocatedType(local)) *
           LLVMConstIntGetZExtValue(LLVMGetOperand(local, 0));
}

uint64_t ir_frame_bytes(const Ir *ir, LLVMValueRef function) {
    uint64_t bytes = ir_by_value_bytes(ir, function);
    EACH_BLOCK (block, function) {
        EACH_INSTRUCTION (value, block) {
            if (LLVMIsAAllocaInst(value))
                bytes += ir_is_local(value)
                             ? ir_local_bytes(ir, value) + LLVMGetAlignment(value) - 1
                             : UINT32_MAX;
            else if (LLVMIsACallInst(value))
                bytes += ir_by_value_bytes(ir, value);
        }
    }
    return bytes;
}

bool ir_moves_stack(LLVMValueRef value) {
    return (LLVMIsAAllocaInst(value) && !ir_is_local(value)) ||
           ir_calls_intrinsic(value, "llvm.stacksave") ||
           ir_calls_intrinsic(value, "llvm.stackrestore");
}

LLVMValueRef ir_callee(LLVMValueRef value) {
    if (!LLVMIsACallInst(value))
        return NULL;
    LLVMValueRef callee = LLVMIsAFunction(LLVMGetCalledValue(value));
    bool matches = callee && LLVMGlobalGetValueType(callee) == LLVMGetCalledFunctionType(value);
    return matches ? callee : NULL;
}

bool ir_calls(LLVMValueRef value, const char *name) {
    LLVMValueRef callee = ir_callee(value);
    return callee && strcmp(ir_name(callee), name) == 0;
}

bool ir_calls_intrinsic(LLVMValueRef value, const char *prefix) {
    return LLVMIsAIntrinsicInst(value) &&
           strncmp(ir_name(LLVMGetCalledValue(value)), prefix, strlen(prefix)) == 0;
}

bool ir_is_indirect_call(LLVMValueRef value) {
    return LLVMIsACallInst(value) && !LLVMIsAConstant(LLVMGetCalledValue(value)) &&
           !LLVMIsAInlineAsm(LLVMGetCalledValue(value));
}

bool ir_is_block_write(LLVMValueRef value) {
    return LLVMIsAMemIntrinsic(value) != NULL;
}

bool ir_is_only_called(LLVMValueRef function) {
    EACH_USE (use, function) {
        LLVMValueRef call = LLVMGetUser(use);
        if (ir_callee(call) != function)
            return false;
        for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++)
            if (LLVMGetOperand(call, i) == function)
                return false;
    }
    return true;
}

bool ir_takes_pointer(LLVMValueRef call) {
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++)
        if (ir_has_kind(LLVMGetOperand(call, i), LLVMPointerTypeKind))
            return true;
    return false;
}

bool ir_is_hint(LLVMValueRef value) {
    return ir_calls_intrinsic(value, "llvm.lifetime.") ||
           ir_calls_intrinsic(value, "llvm.assume") ||
           ir_calls_intrinsic(value, "llvm.experimental.noalias.scope.decl");
}

bool ir_is_gep(LLVMValueRef value) {
    return LLVMIsAGetElementPtrInst(value) ||
           (LLVMIsAConstantExpr(value) && LLVMGetConstOpcode(value) == LLVMGetElementPtr);
}

void ir_expand_address(const Ir *ir, Address *address) {
    LLVMValueRef gep = address->base;
    LLVMTypeRef type = LLVMGetGEPSourceElementType(gep);
    uint64_t offset = (uint64_t)address->offset;
    for (unsigned i = 1; i < ir_operand_count(gep); i++) {
        LLVMValueRef index = LLVMGetOperand(gep, i);
        if (i > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind) {
            unsigned field = (unsigned)LLVMConstIntGetZExtValue(index);
            offset += LLVMOffsetOfElement(ir->layout, type, field);
            type = LLVMStructGetTypeAtIndex(type, field);
            continue;
        }
        if (i > 1)
            type = LLVMGetElementType(type);
        uint64_t scale = LLVMABISizeOfType(ir->layout, type);
        if (LLVMIsAConstantInt(index))
            offset += (uint64_t)LLVMConstIntGetSExtValue(index) * scale;
        else
            LIST_PUSH(ir->arena, address->indexes, (ScaledIndex){index, (int64_t)scale});
    }
    address->offset = (int64_t)offset;
    address->base = LLVMGetOperand(gep, 0);
}

Address ir_address(const Ir *ir, LLVMValueRef pointer) {
    Address address = {.base = pointer};
    while (ir_is_gep(address.base))
        ir_expand_address(ir, &address);
    return address;
}

unsigned ir_metadata_kind(const Ir *ir, const char *name) {
    return LLVMGetMDKindIDInContext(ir->context, name, (unsigned)strlen(name));
}

LLVMMetadataRef ir_metadata_text(const Ir *ir, const char *text) {
    return LLVMMDStringInContext2(ir->context, text, strlen(text));
}

LLVMTargetMachineRef ir_target_machine(const char *triple, LLVMCodeGenOptLevel level) {
    LLVMTargetRef target;
    if (LLVMGetTargetFromTriple(triple, &target, NULL))
        return NULL;
    return LLVMCreateTargetMachine(target, triple, "", "", level, LLVMRelocPIC, LLVMCodeModelSmall);
}

const char *ir_run_passes(const Ir *ir, const char *passes, LLVMTargetMachineRef machine) {
    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    /* Unlike the other vectoriser, this one is off unless asked for. */
    LLVMPassBuilderOptionsSetSLPVectorization(options, true);
    LLVMErrorRef error = LLVMRunPasses(ir->module, passes, machine, options);
    LLVMDisposePassBuilderOptions(options);
    return ir_error_text(ir->arena, error);
}

const char *ir_error_text(Arena *arena, LLVMErrorRef error) {
    if (!error)
        return NULL;
    char *message = LLVMGetErrorMessage(error);
    const char *text = arena_printf(arena, "%s", message);
    LLVMDisposeErrorMessage(message);
    return text;
}
