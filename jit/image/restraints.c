#include "jit/image/restraints.h"

#include "jit/image/general.h"
#include "jit/ir/bridge_passes.h"
#include "jit/optimise/core/fence.h"

#include <string.h>

/* LLVM runs the constructors in its list at build time if it can, and so before those that it does
 * not see: in `.preinit_array`, or in another compiler's object. */
static const char CONSTRUCTORS[] = "llvm.global_ctors",
                  HIDDEN_CONSTRUCTORS[] = "aotjit.constructors";

static void rename_global(LLVMValueRef global, const char *name) {
    if (global)
        LLVMSetValueName2(global, name, strlen(name));
}

static bool may_be_named_by_assembly(const Ir *ir, LLVMValueRef global) {
    LLVMValueRef list = LLVMGetNamedGlobal(ir->module, "llvm.compiler.used");
    for (unsigned i = 0; list && i < ir_operand_count(LLVMGetInitializer(list)); i++)
        if (LLVMGetOperand(LLVMGetInitializer(list), i) == global)
            return true;
    return false;
}

/* When LLVM turns `printf` into `puts`, it calls whatever has that name, even another file's
 * static.
 */
static void give_up_library_name(const Ir *ir, LLVMValueRef global) {
    if (LLVMGetLinkage(global) == LLVMInternalLinkage && !may_be_named_by_assembly(ir, global))
        rename_global(global, arena_printf(ir->arena, "%s.static", ir_name(global)));
}

static void disown_namesakes(const Ir *ir) {
    EACH_FUNCTION (function, ir->module) {
        if (LLVMIsDeclaration(function) || !bridge_has_library_name(function))
            continue;
        ir_add_attribute(ir, function, "nobuiltin", 0);
        give_up_library_name(ir, function);
    }
    for (LLVMValueRef data = LLVMGetFirstGlobal(ir->module); data; data = LLVMGetNextGlobal(data))
        if (bridge_has_library_name(data))
            give_up_library_name(ir, data);
}

static bool synchronises(LLVMValueRef instruction) {
    if (LLVMIsAFenceInst(instruction) || LLVMIsAAtomicCmpXchgInst(instruction))
        return true;
    bool has_ordering = LLVMIsALoadInst(instruction) || LLVMIsAStoreInst(instruction) ||
                        LLVMIsAAtomicRMWInst(instruction);
    return has_ordering && LLVMGetOrdering(instruction) > LLVMAtomicOrderingMonotonic;
}

/* LLVM would infer that a lock's functions touch nothing but the lock, and move the accesses that
 * it guards across their calls. */
static void fence_atomics(const Ir *ir, LLVMValueRef function) {
    EACH_BLOCK (block, function) {
        EACH_INSTRUCTION (instruction, block) {
            if (!synchronises(instruction))
                continue;
            ir_build_before(ir, instruction);
            fence_build(ir, NULL, 0);
        }
    }
}

static bool calls_what_returns_twice(LLVMValueRef function) {
    EACH_BLOCK (block, function)
        EACH_INSTRUCTION (instruction, block)
            if (general_returns_twice(instruction))
                return true;
    return false;
}

/* LLVM makes a local of a static that only one function uses, unless that may recurse; and a local
 * loses its value when a call returns again. With its address taken, any function may recurse. */
static void keep_statics(const Ir *ir, LLVMValueRef function) {
    ir_remove_attribute(function, "norecurse");
    ir_build_before(ir, general_after_locals(function));
    fence_build(ir, &function, 1);
}

void restraints_add(const Ir *ir) {
    rename_global(LLVMGetNamedGlobal(ir->module, CONSTRUCTORS), HIDDEN_CONSTRUCTORS);
    disown_namesakes(ir);
    EACH_FUNCTION (function, ir->module) {
        fence_atomics(ir, function);
        if (calls_what_returns_twice(function))
            keep_statics(ir, function);
    }
}

void restraints_lift(const Ir *ir) {
    rename_global(LLVMGetNamedGlobal(ir->module, HIDDEN_CONSTRUCTORS), CONSTRUCTORS);
}
