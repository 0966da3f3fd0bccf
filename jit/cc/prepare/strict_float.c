#include "jit/cc/prepare/strict_float.h"

#include "jit/cc/prepare/assembly.h"
#include "jit/cc/prepare/floats.h"
#include "jit/cc/prepare/names.h"
#include "jit/cc/prepare/walk.h"

#include <glib.h>

static const char ENVIRONMENT_INTRINSICS[] =
    "^llvm\\..*(mxcsr|set\\.rounding|fpenv|set\\.fpmode|et\\.fp[cs]r|xrstor)";
static const char ENVIRONMENT_INSTRUCTIONS[] =
    "mxcsr|xrstor|\\b(fld(cw|env)|fn?st(sw|env)|fn?clex|frstor|fp[cs]r)";

/* The intrinsics that have a constrained twin of the same name. */
static const char CONSTRAINABLE[] =
    "sqrt fma floor ceil trunc round roundeven rint nearbyint lrint llrint lround llround ldexp "
    "minnum maxnum minimum maximum pow powi exp exp2 log log2 log10 sin cos";

static const char *const OPERATIONS[] = {
    [LLVMFAdd] = "fadd",     [LLVMFSub] = "fsub",       [LLVMFMul] = "fmul",
    [LLVMFDiv] = "fdiv",     [LLVMFRem] = "frem",       [LLVMFCmp] = "fcmp",
    [LLVMFPExt] = "fpext",   [LLVMFPTrunc] = "fptrunc", [LLVMFPToSI] = "fptosi",
    [LLVMFPToUI] = "fptoui", [LLVMSIToFP] = "sitofp",   [LLVMUIToFP] = "uitofp",
};

static const char *const PREDICATES[LLVMRealPredicateTrue + 1] = {
    [LLVMRealOEQ] = "oeq", [LLVMRealOGT] = "ogt", [LLVMRealOGE] = "oge", [LLVMRealOLT] = "olt",
    [LLVMRealOLE] = "ole", [LLVMRealONE] = "one", [LLVMRealORD] = "ord", [LLVMRealUNO] = "uno",
    [LLVMRealUEQ] = "ueq", [LLVMRealUGT] = "ugt", [LLVMRealUGE] = "uge", [LLVMRealULT] = "ult",
    [LLVMRealULE] = "ule", [LLVMRealUNE] = "une",
};

enum { MOST_ARGUMENTS = 5 }; /* three operands, the rounding and the exceptions */

/* clang makes a function `strictfp` for FENV_ACCESS, -frounding-math and -ftrapping-math. */
bool strict_float_is_needed(const Ir *ir) {
    EACH_FUNCTION (function, ir->module)
        if (ir_attribute(function, WHOLE_FUNCTION, "strictfp") ||
            (LLVMGetIntrinsicID(function) &&
             g_regex_match_simple(ENVIRONMENT_INTRINSICS, ir_name(function), G_REGEX_RAW, 0)))
            return true;
    return names_are_used(ir, FLOAT_ENVIRONMENT_FUNCTIONS) ||
           assembly_matches(ir, ENVIRONMENT_INSTRUCTIONS);
}

static LLVMValueRef text_argument(const Ir *ir, const char *text) {
    return LLVMMetadataAsValue(ir->context, ir_metadata_text(ir, text));
}

/* The name of the constrained intrinsic that does the same, or NULL. */
static const char *twin_of(const Ir *ir, LLVMValueRef instruction) {
    LLVMOpcode opcode = ir_opcode(instruction);
    if (opcode == LLVMFCmp && !PREDICATES[LLVMGetFCmpPredicate(instruction)])
        return NULL;
    if (opcode != LLVMCall)
        return opcode < G_N_ELEMENTS(OPERATIONS) ? OPERATIONS[opcode] : NULL;
    const char *name = floats_intrinsic_name(ir, instruction);
    return *name && names_include(CONSTRAINABLE, name) ? name : NULL;
}

/* A comparison becomes the quiet kind: clang writes isless(a, b) as it does a < b, and the first
 * must not trap. */
static LLVMValueRef build_twin(const Ir *ir, LLVMValueRef instruction, const char *name) {
    LLVMValueRef arguments[MOST_ARGUMENTS];
    unsigned count = ir_operand_count(instruction) - (LLVMIsACallInst(instruction) != NULL);
    for (unsigned i = 0; i < count; i++)
        arguments[i] = LLVMGetOperand(instruction, i);
    LLVMTypeRef types[] = {LLVMTypeOf(instruction),
                           LLVMTypeOf(LLVMGetOperand(instruction, count - 1))};
    if (LLVMIsAFCmpInst(instruction)) {
        types[0] = types[1];
        arguments[count++] = text_argument(ir, PREDICATES[LLVMGetFCmpPredicate(instruction)]);
    }
    bool has_two_types = types[0] != types[1] && strcmp(name, "powi") != 0;
    LLVMValueRef twin = floats_declare_intrinsic(
        ir, arena_printf(ir->arena, CONSTRAINED_PREFIX "%s", name), types, 1 + has_two_types);
    if (LLVMCountParams(twin) == count + 2)
        arguments[count++] = text_argument(ir, "round.dynamic");
    arguments[count++] = text_argument(ir, "fpexcept.strict");
    return LLVMBuildCall2(ir->builder, LLVMGlobalGetValueType(twin), twin, arguments, count, "");
}

/* One file may have asked for less than the program needs. */
static void tighten(const Ir *ir, LLVMValueRef call) {
    ir_replace_operand(call, text_argument(ir, "round.tonearest"),
                       text_argument(ir, "round.dynamic"));
    LLVMSetOperand(call, LLVMGetNumArgOperands(call) - 1, text_argument(ir, "fpexcept.strict"));
}

static LLVMValueRef build_volatile_copy(const Ir *ir, LLVMValueRef value, LLVMValueRef before) {
    ir_build_before(ir, LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(ir_function_of(before))));
    LLVMValueRef local = LLVMBuildAlloca(ir->builder, LLVMTypeOf(value), "");
    ir_build_before(ir, before);
    LLVMSetVolatile(LLVMBuildStore(ir->builder, value, local), true);
    LLVMValueRef copy = LLVMBuildLoad2(ir->builder, LLVMTypeOf(value), local, "");
    LLVMSetVolatile(copy, true);
    return copy;
}

/* A CPU's own intrinsic, such as _mm_cvtsd_si32, has no twin. Volatile accesses on both sides hold
 * it in its place. */
static void pin(const Ir *ir, LLVMValueRef call) {
    LLVMValueRef first = LLVMGetOperand(call, 0);
    if (!LLVMGetNumArgOperands(call) || !floats_are_in(LLVMTypeOf(first)) ||
        ir_has_kind(call, LLVMVoidTypeKind))
        return;
    LLVMSetOperand(call, 0, build_volatile_copy(ir, first, call));
    build_volatile_copy(ir, call, LLVMGetNextInstruction(call));
}

static void constrain(const Ir *ir, LLVMValueRef instruction) {
    const char *twin = twin_of(ir, instruction);
    if (ir_calls_intrinsic(instruction, CONSTRAINED_PREFIX)) {
        tighten(ir, instruction);
    } else if (twin) {
        ir_build_before(ir, instruction);
        LLVMValueRef call = build_twin(ir, instruction, twin);
        ir_replace(instruction, call);
        instruction = call;
    } else if (names_include("x86 aarch64", floats_intrinsic_name(ir, instruction))) {
        pin(ir, instruction);
    }
    if (!LLVMIsACallInst(instruction) && !LLVMIsAInvokeInst(instruction))
        return;
    ir_add_attribute(ir, instruction, "strictfp", 0);
    /* Or LLVM would fold what raises nothing, though 1 - 1 is -0 when rounding down. */
    if (ir_calls_intrinsic(instruction, CONSTRAINED_PREFIX))
        ir_add_attribute(ir, instruction, "nobuiltin", 0);
    /* Even a `const` function depends on the rounding. */
    if (!LLVMIsAIntrinsicInst(instruction) && floats_are_in(LLVMTypeOf(instruction)))
        ir_remove_attribute(instruction, "memory");
}

void strict_float_constrain(const Ir *ir) {
    walk_instructions(ir, constrain);
    EACH_FUNCTION (function, ir->module) {
        if (LLVMIsDeclaration(function))
            continue;
        ir_add_attribute(ir, function, "strictfp", 0);
        ir_remove_attribute(function, "memory");
    }
}
