#include "jit/cc/prepare/machine.h"

#include "jit/cc/prepare/walk.h"
#include "jit/common/image.h"

#include <stdio.h>
#include <string.h>

enum { LARGE_DATA_BYTES = 65536 }; /* as in gcc and clang */

typedef struct Diagnosis {
    Arena *arena;
    bool print_warnings;
    const char *error;
} Diagnosis;

static void diagnose(LLVMDiagnosticInfoRef diagnostic, void *context) {
    Diagnosis *diagnosis = context;
    LLVMDiagnosticSeverity severity = LLVMGetDiagInfoSeverity(diagnostic);
    char *text = LLVMGetDiagInfoDescription(diagnostic);
    if (severity == LLVMDSError && !diagnosis->error)
        diagnosis->error = arena_printf(diagnosis->arena, "%s", text);
    else if (severity == LLVMDSWarning && diagnosis->print_warnings)
        fprintf(stderr, "aotjit-cc: warning: %s\n", text);
    LLVMDisposeMessage(text);
}

const char *machine_emit(const Ir *ir, LLVMTargetMachineRef machine, bool print_warnings,
                         LLVMMemoryBufferRef *object) {
    Diagnosis diagnosis = {.arena = ir->arena, .print_warnings = print_warnings};
    LLVMContextSetDiagnosticHandler(ir->context, diagnose, &diagnosis);
    char *message = NULL;
    if (LLVMTargetMachineEmitToMemoryBuffer(machine, ir->module, LLVMObjectFile, &message, object))
        diagnosis.error = arena_printf(ir->arena, "%s", message);
    else if (diagnosis.error)
        LLVMDisposeMemoryBuffer(*object);
    LLVMDisposeMessage(message);
    LLVMContextSetDiagnosticHandler(ir->context, NULL, NULL);
    return diagnosis.error;
}

bool machine_is_x86(const Ir *ir) {
    return strncmp(LLVMGetTarget(ir->module), "x86_64", strlen("x86_64")) == 0;
}

static bool allows_far_data(const Ir *ir) {
    enum { MEDIUM = 3 }; /* in llvm::CodeModel, where only `large` follows */
    static const char name[] = "Code Model";
    LLVMMetadataRef model = LLVMGetModuleFlag(ir->module, name, strlen(name));
    return model && machine_is_x86(ir) &&
           LLVMConstIntGetZExtValue(LLVMGetOperand(LLVMMetadataAsValue(ir->context, model), 0)) >=
               MEDIUM;
}

static bool is_large(const Ir *ir, LLVMValueRef global) {
    return strncmp(ir_name(global), IMAGE_PREFIX, strlen(IMAGE_PREFIX)) != 0 &&
           LLVMABISizeOfType(ir->layout, LLVMGlobalGetValueType(global)) > LARGE_DATA_BYTES;
}

/* The C API cannot set the size from which data is far, so LLVM would put every variable behind the
 * large arrays of zeros, where the runtime and other small-model code could not reach it. */
static void keep_small_data_near(const Ir *ir) {
    EACH_VARIABLE (global, ir->module) {
        LLVMValueRef contents = LLVMGetInitializer(global);
        if (contents && LLVMIsNull(contents) && !LLVMGetSection(global) &&
            !LLVMIsThreadLocal(global) && !LLVMIsGlobalConstant(global) &&
            LLVMGetLinkage(global) != LLVMCommonLinkage && !is_large(ir, global))
            LLVMSetSection(global, ".bss");
    }
}

LLVMTargetMachineRef machine_for_program(const Ir *ir, LLVMCodeGenOptLevel effort) {
    const char *triple = LLVMGetTarget(ir->module);
    LLVMTargetMachineRef small = ir_target_machine(triple, effort);
    if (!small || !allows_far_data(ir))
        return small;
    keep_small_data_near(ir);
    LLVMTargetRef target = LLVMGetTargetMachineTarget(small);
    LLVMDisposeTargetMachine(small);
    return LLVMCreateTargetMachine(target, triple, "", "", effort, LLVMRelocPIC,
                                   LLVMCodeModelMedium);
}
