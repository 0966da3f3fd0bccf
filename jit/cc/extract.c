/* One bitcode module a function, so that a compile reads only what it compiles. */
#include "jit/cc/program.h"

#include <llvm-c/BitWriter.h>

/* Constants up to this size travel with each function that uses them, for the optimiser to read. */
enum { VISIBLE_CONSTANT_BYTES = 1024 };

typedef struct Extraction {
    Program *program;
    Ir ir; /* the new module */
} Extraction;

static LLVMValueRef import_constant(Extraction *extraction, LLVMValueRef constant, bool is_nested);

static void copy_signature(const Ir *ir, LLVMValueRef from, LLVMValueRef to) {
    ir_copy_abi(ir, from, to);
    ir_copy_attributes_at(ir, from, to, WHOLE_FUNCTION);
    ir_remove_attribute(to, "optnone");
}

static void show_contents(Extraction *extraction, LLVMValueRef variable, LLVMValueRef copy) {
    LLVMValueRef contents = LLVMGetInitializer(variable);
    if (!contents || !LLVMIsGlobalConstant(variable) || LLVMIsExternallyInitialized(variable) ||
        LLVMABISizeOfType(extraction->ir.layout, LLVMTypeOf(contents)) > VISIBLE_CONSTANT_BYTES)
        return;
    contents = import_constant(extraction, contents, true);
    if (contents) {
        LLVMSetInitializer(copy, contents);
        LLVMSetLinkage(copy, LLVMAvailableExternallyLinkage);
    }
}

static const char *bitcode_name(Extraction *extraction, LLVMValueRef global) {
    if (LLVMIsAFunction(global) && LLVMGetIntrinsicID(global))
        return ir_name(global);
    Program *program = extraction->program;
    Word index = program_symbol(program, global);
    bool is_own = index < program->functions.count || !LLVMIsDeclaration(global);
    return is_own ? arena_printf(extraction->ir.arena, IMAGE_SYMBOL_FORMAT, index, ir_name(global))
                  : ir_name(global);
}

/* LLVM takes the addresses of two symbols for different unless one of them is `unnamed_addr`. But
 * the linker merges equal strings, and a library's function or an ifunc may be another function. */
static bool may_share_address(const Program *program, LLVMValueRef global, bool is_code) {
    return is_code ? program_function(program, global) == NO_INDEX
                   : LLVMGetUnnamedAddress(global) == LLVMGlobalUnnamedAddr;
}

static LLVMValueRef declare(Extraction *extraction, LLVMValueRef global, bool is_nested) {
    const Ir *ir = &extraction->ir;
    const char *name = bitcode_name(extraction, global);
    LLVMTypeRef type = LLVMGlobalGetValueType(global);
    bool is_code = LLVMGetTypeKind(type) == LLVMFunctionTypeKind;
    LLVMValueRef copy = (is_code ? LLVMGetNamedFunction : LLVMGetNamedGlobal)(ir->module, name);
    if (copy)
        return copy;
    copy =
        is_code ? LLVMAddFunction(ir->module, name, type) : LLVMAddGlobal(ir->module, type, name);
    if (LLVMGetLinkage(global) == LLVMExternalWeakLinkage)
        LLVMSetLinkage(copy, LLVMExternalWeakLinkage);
    if (may_share_address(extraction->program, global, is_code))
        LLVMSetUnnamedAddress(copy, LLVMGlobalUnnamedAddr);
    if (LLVMIsAFunction(global)) {
        copy_signature(ir, global, copy);
    } else if (LLVMIsAGlobalVariable(global)) {
        LLVMSetGlobalConstant(copy, LLVMIsGlobalConstant(global));
        LLVMSetAlignment(copy, LLVMGetAlignment(global));
        if (!is_nested)
            show_contents(extraction, global, copy);
    }
    return copy;
}

static LLVMValueRef rebuild_expression(const Ir *ir, LLVMValueRef old, LLVMValueRef *parts,
                                       unsigned count) {
    switch (LLVMGetConstOpcode(old)) {
    case LLVMGetElementPtr:
        return (LLVMIsInBounds(old) ? LLVMConstInBoundsGEP2 : LLVMConstGEP2)(
            LLVMGetGEPSourceElementType(old), parts[0], parts + 1, count - 1);
    case LLVMPtrToInt:
        return LLVMConstPtrToInt(parts[0], LLVMTypeOf(old));
    case LLVMIntToPtr:
        return LLVMConstIntToPtr(parts[0], LLVMTypeOf(old));
    case LLVMTrunc:
        return LLVMConstTrunc(parts[0], LLVMTypeOf(old));
    case LLVMBitCast:
        return LLVMConstBitCast(parts[0], LLVMTypeOf(old));
    case LLVMAddrSpaceCast:
        return LLVMConstAddrSpaceCast(parts[0], LLVMTypeOf(old));
    case LLVMExtractElement:
        return LLVMConstExtractElement(parts[0], parts[1]);
    case LLVMInsertElement:
        return LLVMConstInsertElement(parts[0], parts[1], parts[2]);
    default: /* The builder folds an operation on constants without inserting anything. */
        return count == 2
                   ? LLVMBuildBinOp(ir->builder, LLVMGetConstOpcode(old), parts[0], parts[1], "")
                   : NULL;
    }
}

static LLVMValueRef rebuild(const Ir *ir, LLVMValueRef old, LLVMValueRef *parts, unsigned count) {
    LLVMTypeRef type = LLVMTypeOf(old);
    if (LLVMIsAConstantArray(old))
        return LLVMConstArray2(LLVMGetElementType(type), parts, count);
    if (LLVMIsAConstantStruct(old))
        return LLVMConstNamedStruct(type, parts, count);
    if (LLVMIsAConstantVector(old))
        return LLVMConstVector(parts, count);
    return LLVMIsAConstantExpr(old) ? rebuild_expression(ir, old, parts, count) : NULL;
}

/* The same constant in terms of the new module's declarations; NULL if it holds the address of a
 * label, as only a native function's data does. */
static LLVMValueRef import_constant(Extraction *extraction, LLVMValueRef constant, bool is_nested) {
    if (LLVMIsAGlobalValue(constant))
        return declare(extraction, constant, is_nested);
    if (LLVMIsABlockAddress(constant))
        return NULL;
    unsigned count = ir_operand_count(constant);
    LLVMValueRef *parts = ARENA_NEW(extraction->ir.arena, LLVMValueRef, count);
    bool changed = false;
    for (unsigned i = 0; i < count; i++) {
        parts[i] = import_constant(extraction, LLVMGetOperand(constant, i), is_nested);
        if (!parts[i])
            return NULL;
        changed |= parts[i] != LLVMGetOperand(constant, i);
    }
    return changed ? rebuild(&extraction->ir, constant, parts, count) : constant;
}

static void import_operands(Extraction *extraction, LLVMValueRef instruction) {
    for (unsigned i = 0; i < ir_operand_count(instruction); i++) {
        LLVMValueRef operand = LLVMGetOperand(instruction, i);
        if (LLVMIsAConstant(operand))
            LLVMSetOperand(instruction, i, import_constant(extraction, operand, false));
    }
}

static void move_body(Extraction *extraction, LLVMValueRef from, LLVMValueRef to) {
    for (unsigned i = 0; i < LLVMCountParams(from); i++)
        LLVMReplaceAllUsesWith(LLVMGetParam(from, i), LLVMGetParam(to, i));
    LLVMBasicBlockRef placeholder = ir_append_block(&extraction->ir, to);
    for (LLVMBasicBlockRef block; (block = LLVMGetFirstBasicBlock(from));) {
        LLVMSetValueName2(LLVMBasicBlockAsValue(block), "", 0);
        EACH_INSTRUCTION (instruction, block) {
            if (*ir_name(instruction))
                LLVMSetValueName2(instruction, "", 0);
            import_operands(extraction, instruction);
        }
        ir_move_block(block, to);
    }
    LLVMDeleteBasicBlock(placeholder);
}

void extract_function(Program *program, Word index) {
    Arena arena = {0};
    const Ir *whole = &program->ir;
    LLVMModuleRef module = LLVMModuleCreateWithNameInContext("", whole->context);
    LLVMSetTarget(module, LLVMGetTarget(whole->module));
    LLVMSetModuleDataLayout(module, whole->layout);
    Extraction extraction = {program, ir_open(&arena, module)};

    LLVMValueRef function = program->symbols.items[index];
    LLVMValueRef body = LLVMAddFunction(module, IMAGE_BODY_NAME, LLVMGlobalGetValueType(function));
    copy_signature(&extraction.ir, function, body);
    move_body(&extraction, function, body);

    LLVMMemoryBufferRef buffer = LLVMWriteBitcodeToMemoryBuffer(module);
    FunctionInfo *info = &program->functions.items[index];
    info->bitcode = (Word)program->bitcode->len;
    info->bitcode_bytes = (Word)LLVMGetBufferSize(buffer);
    g_string_append_len(program->bitcode, LLVMGetBufferStart(buffer), info->bitcode_bytes);
    LLVMDisposeMemoryBuffer(buffer);
    ir_close(&extraction.ir);
    arena_clear(&arena);
}
