#include "jit/cc/abi.h"

/* Each of these moves a value to another register, or to the stack. */
static const char *const SPECIAL_ATTRIBUTES[] = {"byval", "sret",      "inreg",      "nest",
                                                 "byref", "swiftself", "swifterror", "swiftasync"};

static Passing passing_of(LLVMTypeRef type, bool is_unsigned);

static bool is_pair(LLVMTypeRef type) {
    return LLVMCountStructElementTypes(type) == 2 &&
           passing_of(LLVMStructGetTypeAtIndex(type, 0), false) == PASSED_64 &&
           passing_of(LLVMStructGetTypeAtIndex(type, 1), false) == PASSED_64;
}

static Passing passing_of_integer(unsigned bits, bool is_unsigned) {
    switch (bits) {
    case 1:
        return PASSED_BOOL;
    case 8:
        return is_unsigned ? PASSED_UNSIGNED_8 : PASSED_8;
    case 16:
        return is_unsigned ? PASSED_UNSIGNED_16 : PASSED_16;
    case 32:
        return PASSED_32;
    case 64:
        return PASSED_64;
    default:
        return PASSED_END;
    }
}

/* PASSED_END if there is none. */
static Passing passing_of(LLVMTypeRef type, bool is_unsigned) {
    switch (LLVMGetTypeKind(type)) {
    case LLVMVoidTypeKind:
        return PASSED_NOTHING;
    case LLVMFloatTypeKind:
    case LLVMDoubleTypeKind:
        return PASSED_FLOAT;
    case LLVMPointerTypeKind:
        return LLVMGetPointerAddressSpace(type) ? PASSED_END : PASSED_64;
    case LLVMIntegerTypeKind:
        return passing_of_integer(LLVMGetIntTypeWidth(type), is_unsigned);
    case LLVMStructTypeKind:
        return is_pair(type) ? PASSED_PAIR : PASSED_END;
    default:
        return PASSED_END;
    }
}

static Passing passing_at(LLVMValueRef holder, unsigned position, LLVMTypeRef type) {
    for (size_t i = 0; i < sizeof SPECIAL_ATTRIBUTES / sizeof *SPECIAL_ATTRIBUTES; i++)
        if (ir_attribute(holder, position, SPECIAL_ATTRIBUTES[i]))
            return PASSED_END;
    Passing passing = passing_of(type, ir_attribute(holder, position, "zeroext"));
    return position && passing == PASSED_PAIR ? PASSED_END : passing;
}

static Signature describe(LLVMValueRef holder, LLVMTypeRef result, unsigned count,
                          LLVMValueRef (*value_at)(LLVMValueRef holder, unsigned index)) {
    Signature signature = {0};
    if (count > MOST_PASSED_PARAMETERS)
        return signature;
    for (unsigned i = 0; i <= count; i++) {
        Passing passing = passing_at(holder, i, i ? LLVMTypeOf(value_at(holder, i - 1)) : result);
        if (passing == PASSED_END)
            return (Signature){0};
        signature.halves[i / PASSINGS_PER_HALF] |= (uint32_t)passing
                                                   << i % PASSINGS_PER_HALF * PASSING_BITS;
    }
    return signature;
}

Signature abi_of_function(LLVMValueRef function) {
    if (LLVMGetFunctionCallConv(function) != LLVMCCallConv)
        return (Signature){0};
    return describe(function, LLVMGetReturnType(LLVMGlobalGetValueType(function)),
                    LLVMCountParams(function), LLVMGetParam);
}

Signature abi_of_call(LLVMValueRef instruction) {
    if (!LLVMIsACallInst(instruction) || LLVMIsAIntrinsicInst(instruction) ||
        LLVMIsAInlineAsm(LLVMGetCalledValue(instruction)) ||
        LLVMGetInstructionCallConv(instruction) != LLVMCCallConv)
        return (Signature){0};
    return describe(instruction, LLVMTypeOf(instruction), LLVMGetNumArgOperands(instruction),
                    LLVMGetOperand);
}
