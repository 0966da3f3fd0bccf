/* Reaches thread-local data through native functions, since the VM's linker cannot. */
#include "jit/cc/program.h"

static LLVMValueRef add_accessor(const Program *program, LLVMValueRef lookup) {
    const Ir *ir = &program->ir;
    LLVMValueRef accessor = program_add_glue(program, LLVMFunctionType(ir->pointer, NULL, 0, false),
                                             ir_function_of(lookup), "aotjit.thread_local");
    ir_promise_pure(ir, accessor);
    LLVMValueRef address = LLVMInstructionClone(lookup);
    LLVMInsertIntoBuilder(ir->builder, address);
    LLVMBuildRet(ir->builder, address);
    return accessor;
}

void thread_locals_wrap(Program *program) {
    const Ir *ir = &program->ir;
    LLVMValueRef intrinsic = LLVMGetNamedFunction(ir->module, "llvm.threadlocal.address.p0");
    if (!intrinsic)
        return;
    g_autoptr(GHashTable) accessors = g_hash_table_new(NULL, NULL);
    ValueList lookups = ir_users(ir->arena, intrinsic);
    LIST_EACH (lookup, lookups) {
        LLVMValueRef variable = LLVMGetOperand(*lookup, 0);
        if (!g_hash_table_contains(accessors, variable))
            g_hash_table_insert(accessors, variable, add_accessor(program, *lookup));
        LLVMValueRef accessor = g_hash_table_lookup(accessors, variable);
        ir_build_before(ir, *lookup);
        ir_replace(*lookup, LLVMBuildCall2(ir->builder, LLVMGlobalGetValueType(accessor), accessor,
                                           NULL, 0, ""));
    }
}
