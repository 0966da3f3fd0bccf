#include "jit/optimise/loops/divisions.h"

#include <string.h>

enum { FEWEST_LANES = 4, MOST_LANES = 16, LARGEST_DIVISOR_BITS = 62 };

/* Its arguments are the dividend, the divisor and the opcode. */
static const char STAND_IN[] = "aotjit.divide";

static uint64_t lane_value(LLVMValueRef constant) {
    return LLVMConstIntGetZExtValue(
        LLVMIsAConstantInt(constant) ? constant : LLVMGetAggregateElement(constant, 0));
}

static bool is_candidate(LLVMValueRef value) {
    if (!ir_is_division(value) || ir_integer_bits(value) != 64 ||
        !LLVMIsAConstantInt(LLVMGetOperand(value, 1)))
        return false;
    uint64_t divisor = lane_value(LLVMGetOperand(value, 1));
    return divisor & (divisor - 1) && divisor >> LARGEST_DIVISOR_BITS == 0;
}

static LLVMValueRef declare(const Ir *ir, const char *name, LLVMTypeRef type) {
    LLVMTypeRef parameters[] = {type, type, type};
    LLVMValueRef function = ir_declare(ir, name, LLVMFunctionType(type, parameters, 3, false));
    ir_promise_pure(ir, function);
    return function;
}

static void declare_stand_in(const Ir *ir) {
    const char *variants = "";
    for (unsigned lanes = FEWEST_LANES; lanes <= MOST_LANES; lanes *= 2) {
        const char *name = arena_printf(ir->arena, "%s.%u", STAND_IN, lanes);
        declare(ir, name, LLVMVectorType(ir->i64, lanes));
        variants = arena_printf(ir->arena, "%s%s_ZGV_LLVM_N%uvvv_%s(%s)", variants,
                                *variants ? "," : "", lanes, STAND_IN, name);
    }
    LLVMValueRef function = declare(ir, STAND_IN, ir->i64);
    ir_set_text_attribute(ir, function, "vector-function-abi-variant", variants);
}

uint32_t divisions_disguise(Pipeline *pipeline) {
    const Ir *ir = &pipeline->ir;
    uint32_t count = 0;
    ValueList instructions = ir_instructions(ir->arena, pipeline->function);
    LIST_EACH (division, instructions) {
        if (!is_candidate(*division))
            continue;
        if (!LLVMGetNamedFunction(ir->module, STAND_IN))
            declare_stand_in(ir);
        LLVMValueRef arguments[] = {LLVMGetOperand(*division, 0), LLVMGetOperand(*division, 1),
                                    ir_i64(ir, ir_opcode(*division))};
        ir_build_before(ir, *division);
        ir_replace(*division, ir_build_call(ir, STAND_IN, ir->i64, arguments, 3));
        count++;
    }
    return count;
}

static LLVMValueRef in_each_lane(LLVMValueRef model, uint64_t value) {
    LLVMTypeRef type = LLVMTypeOf(model);
    LLVMValueRef lanes[MOST_LANES];
    for (unsigned i = 0; i < LLVMGetVectorSize(type); i++)
        lanes[i] = LLVMConstInt(LLVMGetElementType(type), value, false);
    return LLVMConstVector(lanes, LLVMGetVectorSize(type));
}

static LLVMValueRef apply(const Ir *ir, LLVMValueRef vector, LLVMOpcode opcode, uint64_t value) {
    return LLVMBuildBinOp(ir->builder, opcode, vector, in_each_lane(vector, value), "");
}

/* Barrett's estimate. Rounding the reciprocal down, and dropping the product of the low halves and
 * two fractions, each take less than 1 off it. */
static LLVMValueRef estimate_quotient(const Ir *ir, LLVMValueRef dividend, uint64_t divisor) {
    uint64_t reciprocal = UINT64_MAX / divisor;
    LLVMValueRef high = apply(ir, dividend, LLVMLShr, 32);
    LLVMValueRef low = apply(ir, dividend, LLVMAnd, UINT32_MAX);
    LLVMValueRef middle = LLVMBuildAdd(
        ir->builder, apply(ir, apply(ir, high, LLVMMul, reciprocal & UINT32_MAX), LLVMLShr, 32),
        apply(ir, apply(ir, low, LLVMMul, reciprocal >> 32), LLVMLShr, 32), "");
    return LLVMBuildAdd(ir->builder, apply(ir, high, LLVMMul, reciprocal >> 32), middle, "");
}

static LLVMValueRef divide_unsigned(const Ir *ir, LLVMValueRef dividend, uint64_t divisor,
                                    bool wants_remainder) {
    LLVMValueRef quotient = estimate_quotient(ir, dividend, divisor);
    LLVMValueRef remainder =
        LLVMBuildSub(ir->builder, dividend, apply(ir, quotient, LLVMMul, divisor), "");
    for (uint64_t shortfall = 2; shortfall; shortfall--) {
        LLVMValueRef less = apply(ir, remainder, LLVMSub, shortfall * divisor);
        LLVMValueRef fits = LLVMBuildICmp(ir->builder, LLVMIntULT, less, remainder, "");
        quotient = LLVMBuildSelect(ir->builder, fits, apply(ir, quotient, LLVMAdd, shortfall),
                                   quotient, "");
        remainder = ir_build_extreme(ir, LLVMIntULT, less, remainder);
    }
    return wants_remainder ? remainder : quotient;
}

static LLVMValueRef negate_if(const Ir *ir, LLVMValueRef condition, LLVMValueRef value) {
    return LLVMBuildSelect(ir->builder, condition, LLVMBuildNeg(ir->builder, value, ""), value, "");
}

static LLVMValueRef build_division(const Ir *ir, LLVMValueRef call) {
    LLVMValueRef dividend = LLVMGetOperand(call, 0);
    uint64_t divisor = lane_value(LLVMGetOperand(call, 1));
    LLVMOpcode opcode = (LLVMOpcode)lane_value(LLVMGetOperand(call, 2));
    if (!ir_has_kind(call, LLVMVectorTypeKind))
        return LLVMBuildBinOp(ir->builder, opcode, dividend, LLVMGetOperand(call, 1), "");
    bool wants_remainder = opcode == LLVMURem || opcode == LLVMSRem;
    if (opcode == LLVMUDiv || opcode == LLVMURem)
        return divide_unsigned(ir, dividend, divisor, wants_remainder);
    LLVMValueRef is_negative =
        LLVMBuildICmp(ir->builder, LLVMIntSLT, dividend, in_each_lane(dividend, 0), "");
    LLVMValueRef size = negate_if(ir, is_negative, dividend);
    return negate_if(ir, is_negative, divide_unsigned(ir, size, divisor, wants_remainder));
}

uint32_t divisions_restore(Pipeline *pipeline) {
    const Ir *ir = &pipeline->ir;
    uint32_t count = 0;
    ValueList instructions = ir_instructions(ir->arena, pipeline->function);
    LIST_EACH (call, instructions) {
        LLVMValueRef callee = ir_callee(*call);
        if (!callee || strncmp(ir_name(callee), STAND_IN, strlen(STAND_IN)) != 0)
            continue;
        ir_build_before(ir, *call);
        count += ir_has_kind(*call, LLVMVectorTypeKind);
        ir_replace(*call, build_division(ir, *call));
    }
    return count;
}
