#include "jit/compiler/backend.h"

#include "jit/optimise/core/tuning.h"

#include <string.h>

enum { CODE_ALIGNMENT = 64, BASELINE_VECTOR_BYTES = 16, ASYNCHRONOUS_UNWIND_TABLES = 2 };

static const char *cpu, *features;

const char *backend_start(const Cpu *target) {
    static Arena lasting;
    if (LLVMInitializeNativeTarget() || LLVMInitializeNativeAsmPrinter() ||
        LLVMInitializeNativeAsmParser())
        return "this LLVM cannot generate code for this CPU";
    tuning_set_options();
    cpu = target->name;
    features = arena_printf(&lasting, "%s%s", target->features, tuning_features(cpu));
    return NULL;
}

LLVMTargetMachineRef backend_machine(Level level) {
    static LLVMTargetMachineRef machines[LLVMCodeGenLevelAggressive + 1];
    LLVMCodeGenOptLevel effort =
        level == LEVEL_OPTIMISED ? LLVMCodeGenLevelAggressive : LLVMCodeGenLevelLess;
    if (!machines[effort])
        machines[effort] = ir_target_machine(LLVMGetDefaultTargetTriple(), effort);
    return machines[effort];
}

static bool is_wide_vector(const Ir *ir, LLVMTypeRef type) {
    return LLVMGetTypeKind(type) == LLVMVectorTypeKind &&
           LLVMABISizeOfType(ir->layout, type) > BASELINE_VECTOR_BYTES;
}

static bool passes_wide_vector(const Ir *ir, LLVMTypeRef function_type) {
    unsigned count = LLVMCountParamTypes(function_type);
    LLVMTypeRef *types = ARENA_NEW(ir->arena, LLVMTypeRef, count + 1);
    LLVMGetParamTypes(function_type, types);
    types[count] = LLVMGetReturnType(function_type);
    for (unsigned i = 0; i <= count; i++)
        if (is_wide_vector(ir, types[i]))
            return true;
    return false;
}

/* Which registers carry a wide vector depends on the CPU that each side was built for. */
static bool is_tied_to_its_cpu(const Ir *ir, LLVMValueRef function) {
    EACH_BLOCK (block, function)
        EACH_INSTRUCTION (call, block)
            if (LLVMIsACallInst(call) && !LLVMIsAIntrinsicInst(call) &&
                passes_wide_vector(ir, LLVMGetCalledFunctionType(call)))
                return true;
    return passes_wide_vector(ir, LLVMGlobalGetValueType(function));
}

void backend_prepare(const Ir *ir, LLVMValueRef function, const char *source_name) {
    if (!is_tied_to_its_cpu(ir, function)) {
        const char *own = ir_text_attribute(function, "target-features");
        ir_set_text_attribute(ir, function, "target-features",
                              arena_printf(ir->arena, *own ? "%s,%s" : "%s", features, own));
        ir_set_text_attribute(ir, function, "target-cpu", cpu);
        ir_set_text_attribute(ir, function, "tune-cpu", "");
    }
    /* On AArch64 without LSE, atomics would call helpers of libgcc's that no library exports. */
    const char *chosen = ir_text_attribute(function, "target-features");
    if (strstr(chosen, "+outline-atomics"))
        ir_set_text_attribute(ir, function, "target-features",
                              arena_printf(ir->arena, "%s,-outline-atomics", chosen));
    /* backtrace and pthread_cancel unwind through C, and from a signal at any instruction. */
    ir_add_attribute(ir, function, "uwtable", ASYNCHRONOUS_UNWIND_TABLES);
    LLVMSetAlignment(function, CODE_ALIGNMENT);
    const char *name = arena_printf(ir->arena, COMPILED_ENTRY "%s", source_name);
    LLVMSetValueName2(function, name, strlen(name));
    LLVMSetVisibility(function, LLVMProtectedVisibility);
}

const char *backend_emit(const Ir *ir, Level level, LLVMMemoryBufferRef *object) {
    char *message = NULL;
    if (!LLVMTargetMachineEmitToMemoryBuffer(backend_machine(level), ir->module, LLVMObjectFile,
                                             &message, object))
        return NULL;
    const char *error = arena_printf(ir->arena, "%s", message);
    LLVMDisposeMessage(message);
    return error;
}
