/* Brings the linked module into the form that is lowered, and records in it what only a view of the
 * whole program shows: the compiler will see a few functions at a time. */
#include "jit/cc/prepare/recursion.h"
#include "jit/cc/program.h"

#include <llvm-c/DebugInfo.h>

/* Values in registers. Nothing is inlined unless the source
 * insists, and branches stay branches until there is a profile. */
static const char PASSES[] = "always-inline,globaldce,inferattrs,"
                             "function(lower-expect,sroa,early-cse,lower-constant-intrinsics,"
                             "simplifycfg<no-speculate-blocks>,adce),"
                             "cgscc(function-attrs),globaldce";

/* An `inline` function may have no external definition, since optimising compilers need none. */
static void keep_inline_definitions(const Ir *ir) {
    EACH_FUNCTION (function, ir->module)
        if (LLVMGetLinkage(function) == LLVMAvailableExternallyLinkage &&
            ir_is_only_called(function))
            LLVMSetLinkage(function, LLVMInternalLinkage);
}

/* LLVM's passes skip an `optnone` function, which would leave it in a form that the compiler does
 * not expect. It stays `noinline`. A native function may count on it, as around setjmp. */
static void drop_optnone(const Ir *ir) {
    EACH_FUNCTION (function, ir->module)
        if (ir_attribute(function, WHOLE_FUNCTION, "optnone") && !obstacle_find(function))
            ir_remove_attribute(function, "optnone");
}

/* False if the address is used for anything else. */
static bool collect_accesses(const Ir *ir, LLVMValueRef address, ValueList *accesses) {
    EACH_USE (use, address) {
        LLVMValueRef user = LLVMGetUser(use);
        if (ir_is_plain_access(user) && ir_accessed_value(user) != address)
            LIST_PUSH(ir->arena, *accesses, user);
        else if (!ir_is_gep(user) || !collect_accesses(ir, user, accesses))
            return false;
    }
    return true;
}

/* For alias analysis: a kind of `parent`, or a struct with that as its one member. */
static LLVMMetadataRef alias_type(const Ir *ir, const char *name, LLVMMetadataRef parent) {
    LLVMMetadataRef items[] = {ir_metadata_text(ir, name), parent,
                               LLVMValueAsMetadata(ir_i64(ir, 0))};
    return LLVMMDNodeInContext2(ir->context, items, parent ? 3 : 1);
}

static LLVMMetadataRef alias_root(const Ir *ir) {
    return alias_type(ir, "Simple C/C++ TBAA", NULL);
}

static LLVMValueRef alias_tag(const Ir *ir, LLVMMetadataRef outer_type, LLVMMetadataRef type) {
    LLVMMetadataRef items[] = {outer_type, type, LLVMValueAsMetadata(ir_i64(ir, 0))};
    return LLVMMetadataAsValue(ir->context, LLVMMDNodeInContext2(ir->context, items, 3));
}

/* The tag of a type that is related to no other, not even to char. */
static LLVMValueRef unique_type_tag(const Ir *ir, LLVMValueRef global) {
    LLVMMetadataRef type =
        alias_type(ir, arena_printf(ir->arena, "global %s", ir_name(global)), alias_root(ir));
    return alias_tag(ir, type, type);
}

/* LLVM knows that libm's functions only write, but not where. errno is an int that is a member of
 * none of the program's structs. */
static void describe_library_function(const Ir *ir, LLVMValueRef function) {
    if (LLVMGetIntrinsicID(function) || !ir_only_writes(function))
        return;
    LLVMMetadataRef integer =
        alias_type(ir, "int", alias_type(ir, "omnipotent char", alias_root(ir)));
    LLVMValueRef tag = alias_tag(ir, alias_type(ir, "errno's place", integer), integer);
    EACH_USE (use, function) {
        LLVMValueRef call = LLVMGetUser(use);
        if (ir_callee(call) != function || ir_takes_pointer(call))
            continue;
        ir_set_text_attribute(ir, function, ONLY_ERRNO, "true");
        LLVMSetMetadata(call, ir_metadata_kind(ir, "tbaa"), tag);
    }
}

static bool holds_structs(LLVMValueRef global) {
    LLVMTypeRef type = LLVMGlobalGetValueType(global);
    while (LLVMGetTypeKind(type) == LLVMArrayTypeKind)
        type = LLVMGetElementType(type);
    return LLVMGetTypeKind(type) == LLVMStructTypeKind;
}

/* No pointer can reach a global whose address is never taken, and if nothing stores to it either,
 * it is a constant. Structs keep their own tags, which tell their fields apart. */
static void describe_global(const Ir *ir, LLVMValueRef global) {
    ValueList accesses = {0};
    if (LLVMGetLinkage(global) != LLVMInternalLinkage || LLVMGetSection(global) ||
        !collect_accesses(ir, global, &accesses))
        return;
    LLVMValueRef tag = holds_structs(global) ? NULL : unique_type_tag(ir, global);
    bool is_written = false;
    LIST_EACH (access, accesses) {
        is_written |= LLVMIsAStoreInst(*access) != NULL;
        if (tag)
            LLVMSetMetadata(*access, ir_metadata_kind(ir, "tbaa"), tag);
    }
    if (!is_written)
        LLVMSetGlobalConstant(global, true);
}

/* Locals stay in the entry block when it is split, only if they come first. */
static void gather_locals(const Ir *ir, LLVMValueRef function) {
    LLVMValueRef first = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function));
    while (ir_is_local(first))
        first = LLVMGetNextInstruction(first);
    ir_build_before(ir, first);
    for (LLVMValueRef instruction = first, next; instruction; instruction = next) {
        next = LLVMGetNextInstruction(instruction);
        if (ir_is_local(instruction)) {
            LLVMInstructionRemoveFromParent(instruction);
            LLVMInsertIntoBuilder(ir->builder, instruction);
        }
    }
}

static unsigned count_calls_of_itself(LLVMValueRef function) {
    unsigned count = 0;
    EACH_USE (use, function)
        count +=
            ir_callee(LLVMGetUser(use)) == function && ir_function_of(LLVMGetUser(use)) == function;
    return count;
}

/* Recursion that does not branch becomes a loop where it can, since a loop's bound can be guessed.
 * Each loop gets one block that enters it. */
static const char *shape_loops(const Ir *ir) {
    static const char veto[] = "disable-tail-calls";
    ValueList vetoed = {0};
    EACH_FUNCTION (function, ir->module) {
        if (count_calls_of_itself(function) != 1 && !*ir_text_attribute(function, veto)) {
            ir_set_text_attribute(ir, function, veto, "true");
            LIST_PUSH(ir->arena, vetoed, function);
        }
    }
    const char *error = ir_run_passes(ir, "function(tailcallelim,loop-simplify)", NULL);
    LIST_EACH (function, vetoed)
        ir_set_text_attribute(ir, *function, veto, "");
    /* That pass also promises that calls touch no local, but level 4 moves objects to the stack. */
    EACH_FUNCTION (function, ir->module)
        EACH_BLOCK (block, function)
            EACH_INSTRUCTION (call, block)
                if (LLVMIsACallInst(call) && LLVMGetTailCallKind(call) == LLVMTailCallKindTail)
                    LLVMSetTailCallKind(call, LLVMTailCallKindNone);
    return error;
}

const char *prepare_module(const Ir *ir) {
    LLVMStripModuleDebugInfo(ir->module);
    keep_inline_definitions(ir);
    drop_optnone(ir);
    const char *error = ir_run_passes(ir, "elim-avail-extern", NULL);
    if (!error)
        error = ir_run_passes(ir, PASSES, NULL);
    if (!error)
        error = shape_loops(ir);
    EACH_FUNCTION (function, ir->module)
        (LLVMIsDeclaration(function) ? describe_library_function : gather_locals)(ir, function);
    for (LLVMValueRef global = LLVMGetFirstGlobal(ir->module); global;
         global = LLVMGetNextGlobal(global))
        describe_global(ir, global);
    recursion_mark(ir, false);
    return error;
}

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

void prepare_thread_locals(Program *program) {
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
