#include "jit/ir/lines.h"

#include <llvm-c/DebugInfo.h>

static const char UNITS[] = "llvm.dbg.cu";

enum { ENCLOSING_SCOPE = 1 }; /* among the operands of a lexical block */

/* A function with its subprogram, or an instruction with its location. */
typedef struct Located {
    LLVMValueRef value;
    LLVMMetadataRef place;
} Located;

void lines_keep_alone(const Ir *ir) {
    Arena arena = {0};
    unsigned unit_count = LLVMGetNamedMetadataNumOperands(ir->module, UNITS);
    LLVMValueRef *units = ARENA_NEW(&arena, LLVMValueRef, unit_count);
    LLVMGetNamedMetadataOperands(ir->module, UNITS, units);
    LIST(Located) kept = {0};
    EACH_FUNCTION (function, ir->module) {
        if (LLVMIsDeclaration(function) || !LLVMGetSubprogram(function))
            continue;
        LIST_PUSH(&arena, kept, (Located){function, LLVMGetSubprogram(function)});
        EACH_BLOCK (block, function)
            EACH_INSTRUCTION (value, block)
                if (LLVMInstructionGetDebugLoc(value) && !LLVMIsADbgInfoIntrinsic(value))
                    LIST_PUSH(&arena, kept, (Located){value, LLVMInstructionGetDebugLoc(value)});
    }
    LLVMStripModuleDebugInfo(ir->module);
    LIST_EACH (located, kept)
        (LLVMIsAFunction(located->value) ? LLVMSetSubprogram : LLVMInstructionSetDebugLoc)(
            located->value, located->place);
    for (unsigned i = 0; i < unit_count; i++)
        LLVMAddNamedMetadataOperand(ir->module, UNITS, units[i]);
    arena_clear(&arena);
}

static LLVMMetadataRef owner_of(const Ir *ir, LLVMMetadataRef location) {
    while (LLVMDILocationGetInlinedAt(location))
        location = LLVMDILocationGetInlinedAt(location);
    LLVMMetadataRef scope = LLVMDILocationGetScope(location);
    while (LLVMGetMetadataKind(scope) != LLVMDISubprogramMetadataKind)
        scope = LLVMValueAsMetadata(
            LLVMGetOperand(LLVMMetadataAsValue(ir->context, scope), ENCLOSING_SCOPE));
    return scope;
}

void lines_repair(const Ir *ir, LLVMValueRef function) {
    LLVMSetCurrentDebugLocation2(ir->builder, NULL);
    LLVMMetadataRef subprogram = LLVMGetSubprogram(function), previous = NULL;
    if (subprogram)
        previous = LLVMDIBuilderCreateDebugLocation(
            ir->context, LLVMDISubprogramGetLine(subprogram), 0, subprogram, NULL);
    EACH_BLOCK (block, function) {
        EACH_INSTRUCTION (value, block) {
            LLVMMetadataRef location = LLVMInstructionGetDebugLoc(value);
            if (location && (location == previous || owner_of(ir, location) == subprogram))
                previous = location;
            else if (location || LLVMIsACallInst(value) || LLVMIsAInvokeInst(value))
                LLVMInstructionSetDebugLoc(value, previous);
        }
    }
}

void lines_repair_all(const Ir *ir) {
    if (LLVMGetNamedMetadataNumOperands(ir->module, UNITS))
        EACH_FUNCTION (function, ir->module)
            lines_repair(ir, function);
}

void lines_drop(const Ir *ir) {
    LLVMSetCurrentDebugLocation2(ir->builder, NULL);
    LLVMStripModuleDebugInfo(ir->module);
}
