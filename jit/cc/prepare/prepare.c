#include "jit/cc/prepare/prepare.h"

#include "jit/cc/prepare/aliases.h"
#include "jit/cc/prepare/arithmetic.h"
#include "jit/cc/prepare/assembly.h"
#include "jit/cc/prepare/constant_arguments.h"
#include "jit/cc/prepare/dispatch.h"
#include "jit/cc/prepare/jumps.h"
#include "jit/cc/prepare/labels.h"
#include "jit/cc/prepare/library.h"
#include "jit/cc/prepare/memory.h"
#include "jit/cc/prepare/obstacle.h"
#include "jit/cc/prepare/recursion.h"
#include "jit/cc/prepare/strict_float.h"
#include "jit/cc/prepare/variables.h"
#include "jit/cc/prepare/variadic.h"
#include "jit/ir/lines.h"

/* Values in registers. Nothing is inlined unless the source insists. */
static const char OPENING_PASSES[] =
    "elim-avail-extern,always-inline,globaldce,inferattrs,function(lower-expect,sroa)";
/* All of -O2 that comes before vectorising. */
static const char OPTIMISING_PASSES[] = "thinlto-pre-link<O2>";
/* Branches stay branches until there is a profile. */
static const char TIDYING_PASSES[] =
    "function(early-cse,lower-constant-intrinsics,simplifycfg<no-speculate-blocks>,adce),"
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

static const char *open_module(const Ir *ir, Surroundings surroundings) {
    lines_keep_alone(ir);
    variables_name(ir);
    keep_inline_definitions(ir);
    labels_number(ir);
    drop_optnone(ir);
    aliases_resolve(ir, surroundings.redefine_symbols);
    library_merge_declarations(ir);
    library_disown_namesakes(ir);
    const char *error = assembly_keep_named_symbols(ir);
    if (!error)
        error = ir_run_passes(ir, OPENING_PASSES, NULL);
    if (error)
        return error;
    memory_protect_errno(ir);
    memory_trust_library(ir);
    return constant_arguments_inline(ir);
}

/* Strict arithmetic is fixed before LLVM can fold or move any; ordinary arithmetic afterwards, so
 * that what the source makes constant is folded. */
static const char *simplify(const Ir *ir, bool is_strict, bool optimise) {
    if (is_strict) {
        arithmetic_settle(ir);
        strict_float_constrain(ir);
    }
    const char *error = optimise ? ir_run_passes(ir, OPTIMISING_PASSES, NULL) : NULL;
    if (!error)
        error = ir_run_passes(ir, TIDYING_PASSES, NULL);
    if (!is_strict)
        arithmetic_settle(ir);
    return error ? error : shape_loops(ir);
}

static const char *add_shells(const Ir *ir) {
    ValueList functions = {0};
    EACH_FUNCTION (function, ir->module)
        if (obstacle_yields_to_shell(function))
            LIST_PUSH(ir->arena, functions, function);
    LIST_EACH (function, functions) {
        bool is_variadic = LLVMIsFunctionVarArg(LLVMGlobalGetValueType(*function));
        LLVMValueRef body = is_variadic ? variadic_split(ir, *function) : *function;
        if (obstacle_calls_setjmp(body))
            jumps_split(ir, body);
    }
    return functions.count ? ir_run_passes(ir, "function(mem2reg,loop-simplify)", NULL) : NULL;
}

/* What __attribute__((error)) asks for. */
static const char *find_forbidden_call(const Ir *ir) {
    EACH_FUNCTION (function, ir->module) {
        const char *message = ir_text_attribute(function, "dontcall-error");
        EACH_USE (use, function)
            if (*message && ir_callee(LLVMGetUser(use)) == function)
                return arena_printf(ir->arena, "%s calls %s, which is declared with the error: %s",
                                    ir_name(ir_function_of(LLVMGetUser(use))), ir_name(function),
                                    message);
    }
    return NULL;
}

const char *prepare_module(const Ir *ir, Surroundings surroundings, bool optimise) {
    const char *error = open_module(ir, surroundings);
    if (error)
        return error;
    bool is_strict = surroundings.use_float_environment || strict_float_is_needed(ir);
    error = simplify(ir, is_strict, optimise);
    if (error)
        return error;

    EACH_FUNCTION (function, ir->module)
        if (!LLVMIsDeclaration(function))
            gather_locals(ir, function);
    memory_respect_synchronisation(ir);
    library_forbid_rewrites(ir);
    assembly_mark_obstacles(ir);
    obstacle_mark_return_addresses(ir);
    error = add_shells(ir);
    if (error)
        return error;
    aliases_hide_addresses(ir, surroundings.redefine_symbols);
    memory_describe_variables(ir);
    if (!is_strict) /* or else libm also raises exceptions */
        memory_describe_library(ir);
    recursion_mark(ir, surroundings.call_main);
    error = dispatch_skip_tables(ir);
    return error ? error : find_forbidden_call(ir);
}
