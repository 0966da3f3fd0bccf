#include "jit/cc/prepare/arithmetic.h"

#include "jit/cc/prepare/floats.h"
#include "jit/cc/prepare/machine.h"
#include "jit/cc/prepare/names.h"
#include "jit/cc/prepare/walk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* clang writes these as intrinsics under -fno-math-errno, and LLVM rewrites any intrinsic freely.
 */
static const char LIBM_INTRINSICS[] =
    "pow powi exp exp2 exp10 log log2 log10 sin cos tan asin acos atan atan2 sinh cosh tanh";

/* Contraction */

static bool has_fused_multiply_add(const Ir *ir, LLVMValueRef instruction) {
    return !machine_is_x86(ir) ||
           strstr(ir_text_attribute(ir_function_of(instruction), "target-features"), "+fma");
}

static LLVMValueRef build_fused(const Ir *ir, LLVMValueRef a, LLVMValueRef b, LLVMValueRef c) {
    LLVMTypeRef type = LLVMTypeOf(a);
    LLVMValueRef fma = floats_declare_intrinsic(ir, "llvm.fma", &type, 1);
    return LLVMBuildCall2(ir->builder, LLVMGlobalGetValueType(fma), fma, (LLVMValueRef[]){a, b, c},
                          3, "");
}

/* The CPU that the program is built for decides, as in any other compiler. */
static bool should_fuse(const Ir *ir, LLVMValueRef instruction) {
    LLVMTypeRef type = LLVMTypeOf(instruction);
    LLVMTypeKind kind = LLVMGetTypeKind(
        ir_has_kind(instruction, LLVMVectorTypeKind) ? LLVMGetElementType(type) : type);
    return (kind == LLVMFloatTypeKind || kind == LLVMDoubleTypeKind) &&
           has_fused_multiply_add(ir, instruction);
}

static LLVMValueRef settle_multiply_add(const Ir *ir, LLVMValueRef call) {
    LLVMValueRef a = LLVMGetOperand(call, 0), b = LLVMGetOperand(call, 1),
                 c = LLVMGetOperand(call, 2);
    return should_fuse(ir, call)
               ? build_fused(ir, a, b, c)
               : LLVMBuildFAdd(ir->builder, LLVMBuildFMul(ir->builder, a, b, ""), c, "");
}

static bool is_contractible_product(LLVMValueRef value) {
    return ir_opcode(value) == LLVMFMul && floats_allow(value, LLVMFastMathAllowContract) &&
           !LLVMGetNextUse(LLVMGetFirstUse(value));
}

/* Replaces a sum or difference that -ffp-contract=fast has marked. */
static void settle_sum(const Ir *ir, LLVMValueRef sum) {
    LLVMValueRef terms[] = {LLVMGetOperand(sum, 0), LLVMGetOperand(sum, 1)};
    unsigned side = !is_contractible_product(terms[0]);
    LLVMValueRef product = terms[side], addend = terms[!side];
    if (!is_contractible_product(product) || !should_fuse(ir, sum)) {
        LLVMValueRef plain = LLVMBuildBinOp(ir->builder, ir_opcode(sum), terms[0], terms[1], "");
        if (LLVMIsAInstruction(plain))
            LLVMSetFastMathFlags(plain, LLVMGetFastMathFlags(sum) &
                                            ~(LLVMFastMathFlags)LLVMFastMathAllowContract);
        ir_replace(sum, plain);
        return;
    }
    LLVMValueRef factor = LLVMGetOperand(product, 0);
    if (ir_opcode(sum) == LLVMFSub) {
        LLVMValueRef *subtracted = side ? &factor : &addend;
        *subtracted = LLVMBuildFNeg(ir->builder, *subtracted, "");
    }
    ir_replace(sum, build_fused(ir, factor, LLVMGetOperand(product, 1), addend));
    LLVMInstructionEraseFromParent(product);
}

/* Under -frounding-math a sum is a call, which only optimised code could fuse. LLVM's C interface
 * cannot clear a flag, so this makes the call again without any. */
static LLVMValueRef settle_strict_sum(const Ir *ir, LLVMValueRef call) {
    LLVMValueRef arguments[] = {LLVMGetOperand(call, 0), LLVMGetOperand(call, 1),
                                LLVMGetOperand(call, 2), LLVMGetOperand(call, 3)};
    return LLVMBuildCall2(ir->builder, LLVMGetCalledFunctionType(call), ir_callee(call), arguments,
                          LLVMGetNumArgOperands(call), "");
}

/* fmin and fmax */

static bool is_nonzero_constant(LLVMValueRef value) {
    LLVMBool rounded;
    return LLVMIsAConstantFP(value) && LLVMConstRealGetDouble(value, &rounded) != 0;
}

/* Of 0 and -0 either may be returned, and on x86 that depends on the order in which LLVM happens to
 * have the operands. This returns the second, as glibc does. */
static LLVMValueRef settle_extreme(const Ir *ir, LLVMValueRef call, LLVMRealPredicate better) {
    LLVMValueRef a = LLVMGetOperand(call, 0), b = LLVMGetOperand(call, 1);
    if (!machine_is_x86(ir) || floats_allow(call, LLVMFastMathNoSignedZeros) ||
        is_nonzero_constant(a) || is_nonzero_constant(b))
        return NULL;
    LLVMBuilderRef builder = ir->builder;
    LLVMValueRef best =
        LLVMBuildSelect(builder, LLVMBuildFCmp(builder, better, a, b, ""), a, b, "");
    return LLVMBuildSelect(builder, LLVMBuildFCmp(builder, LLVMRealUNO, b, b, ""), a, best, "");
}

/* Powers */

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool arithmetic_is_power(LLVMValueRef function) {
    return LLVMIsDeclaration(function) && LLVMCountParams(function) == 2 &&
           (starts_with(ir_name(function), "llvm.pow") ||
            names_include_any_precision("pow", ir_name(function)));
}

/* By repeated squaring, in the order of libgcc's __powidf2. */
static LLVMValueRef build_power(const Ir *ir, LLVMValueRef base, long long exponent) {
    LLVMValueRef one = LLVMConstReal(LLVMTypeOf(base), 1), power = NULL;
    for (long long bits = llabs(exponent); bits; bits /= 2) {
        if (bits % 2)
            power = power ? LLVMBuildFMul(ir->builder, power, base, "") : base;
        if (bits > 1)
            base = LLVMBuildFMul(ir->builder, base, base, "");
    }
    if (!power)
        return one;
    return exponent < 0 ? LLVMBuildFDiv(ir->builder, one, power, "") : power;
}

/* Of pow, just the exponents that take one rounding at most, as gcc and clang do. */
static LLVMValueRef multiply_out(const Ir *ir, LLVMValueRef call) {
    LLVMValueRef base = LLVMGetOperand(call, 0), exponent = LLVMGetOperand(call, 1);
    if (ir_attribute(call, WHOLE_FUNCTION, "nobuiltin") || LLVMTypeOf(base) != LLVMTypeOf(call) ||
        !floats_are_in(LLVMTypeOf(base)))
        return NULL;
    if (LLVMIsAIntrinsicInst(call) && LLVMIsAConstantInt(exponent))
        return build_power(ir, base, LLVMConstIntGetSExtValue(exponent));
    for (int small = -1; small <= 2; small++)
        if (exponent == LLVMConstReal(LLVMTypeOf(base), small))
            return build_power(ir, base, small);
    return NULL;
}

/* Intrinsics that stand for libm */

bool arithmetic_is_libm_intrinsic(LLVMValueRef function) {
    char stem[sizeof "atan2" + 1] = "";
    return LLVMGetIntrinsicID(function) && sscanf(ir_name(function), "llvm.%6[^.]", stem) == 1 &&
           names_include(LIBM_INTRINSICS, stem);
}

/* NULL if the libraries have none for that type. */
static const char *library_name(const Ir *ir, const char *stem, LLVMTypeRef type) {
    static const struct {
        LLVMTypeKind kind;
        const char *suffix, *integer_power;
    } PRECISIONS[] = {
        {LLVMFloatTypeKind, "f", "__powisf2"},
        {LLVMDoubleTypeKind, "", "__powidf2"},
        {LLVMX86_FP80TypeKind, "l", "__powixf2"},
        {LLVMFP128TypeKind, "f128", "__powitf2"},
    };
    for (size_t i = 0; i < sizeof PRECISIONS / sizeof *PRECISIONS; i++)
        if (PRECISIONS[i].kind == LLVMGetTypeKind(type))
            return strcmp(stem, "powi") == 0
                       ? PRECISIONS[i].integer_power
                       : arena_printf(ir->arena, "%s%s", stem, PRECISIONS[i].suffix);
    return NULL;
}

static LLVMValueRef lane_of(const Ir *ir, LLVMValueRef value, unsigned lane) {
    return ir_has_kind(value, LLVMVectorTypeKind)
               ? LLVMBuildExtractElement(ir->builder, value, ir_i32(ir, lane), "")
               : value;
}

/* It keeps the intrinsic's promise that errno does not matter. */
static LLVMValueRef call_for_lane(const Ir *ir, LLVMValueRef call, const char *name,
                                  unsigned lane) {
    LLVMValueRef arguments[2] = {lane_of(ir, LLVMGetOperand(call, 0), lane)};
    unsigned count = LLVMGetNumArgOperands(call);
    if (count == 2)
        arguments[1] = lane_of(ir, LLVMGetOperand(call, 1), lane);
    LLVMValueRef namesake = LLVMGetNamedFunction(ir->module, name);
    if (namesake && LLVMGetLinkage(namesake) == LLVMInternalLinkage) {
        const char *other_name = arena_printf(ir->arena, "%s.static", name);
        LLVMSetValueName2(namesake, other_name, strlen(other_name));
    }
    LLVMValueRef result = ir_build_call(ir, name, LLVMTypeOf(arguments[0]), arguments, count);
    ir_add_attribute(ir, result, "memory", 0);
    ir_add_attribute(ir, result, "nounwind", 0);
    ir_add_attribute(ir, result, "willreturn", 0);
    return result;
}

static LLVMValueRef call_library(const Ir *ir, LLVMValueRef call) {
    LLVMTypeRef type = LLVMTypeOf(call);
    bool is_vector = ir_has_kind(call, LLVMVectorTypeKind);
    const char *name = library_name(ir, floats_intrinsic_name(ir, call),
                                    is_vector ? LLVMGetElementType(type) : type);
    if (!name || !is_vector)
        return name ? call_for_lane(ir, call, name, 0) : NULL;
    LLVMValueRef vector = LLVMGetPoison(type);
    for (unsigned lane = 0; lane < LLVMGetVectorSize(type); lane++)
        vector = LLVMBuildInsertElement(ir->builder, vector, call_for_lane(ir, call, name, lane),
                                        ir_i32(ir, lane), "");
    return vector;
}

/* NULL if the call can stay. */
static LLVMValueRef settle_call(const Ir *ir, LLVMValueRef call) {
    const char *intrinsic = floats_intrinsic_name(ir, call);
    if (strcmp(intrinsic, "fmuladd") == 0)
        return floats_allow(call, LLVMFastMathAllowReassoc) ? NULL : settle_multiply_add(ir, call);
    if (names_include("fadd fsub", intrinsic) && floats_allow(call, LLVMFastMathAllowContract))
        return settle_strict_sum(ir, call);
    if (names_include("minnum maxnum", intrinsic))
        return settle_extreme(ir, call, strcmp(intrinsic, "minnum") ? LLVMRealOGT : LLVMRealOLT);
    if (floats_allow(call, LLVMFastMathApproxFunc))
        return NULL;
    LLVMValueRef product = arithmetic_is_power(ir_callee(call)) ? multiply_out(ir, call) : NULL;
    return product || !arithmetic_is_libm_intrinsic(ir_callee(call)) ? product
                                                                     : call_library(ir, call);
}

static void settle(const Ir *ir, LLVMValueRef instruction) {
    LLVMOpcode opcode = ir_opcode(instruction);
    if ((opcode == LLVMFAdd || opcode == LLVMFSub) &&
        floats_allow(instruction, LLVMFastMathAllowContract) &&
        !floats_allow(instruction, LLVMFastMathAllowReassoc)) {
        ir_build_before(ir, instruction);
        settle_sum(ir, instruction);
    } else if (ir_callee(instruction) && floats_are_in(LLVMTypeOf(instruction))) {
        ir_build_before(ir, instruction);
        LLVMValueRef settled = settle_call(ir, instruction);
        if (settled)
            ir_replace(instruction, settled);
    }
}

void arithmetic_settle(const Ir *ir) {
    walk_instructions(ir, settle);
}
