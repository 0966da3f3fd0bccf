#include "jit/cc/match.h"

#include <stdlib.h>

static const Match NO_MATCH = {.opcode = NO_OPCODE};

typedef struct Arithmetic {
    LLVMOpcode source;
    Opcode for_32_bits, for_64_bits;
    bool suits_any_width; /* false if it would read the sign bits of a narrow operand as value */
} Arithmetic;

static const Arithmetic ARITHMETIC[] = {
    {LLVMAdd, OP_add_i32, OP_add_i64, true},
    {LLVMSub, OP_sub_i32, OP_sub_i64, true},
    {LLVMMul, OP_mul_i32, OP_mul_i64, true},
    {LLVMSDiv, OP_sdiv_i32, OP_sdiv_i64, true},
    {LLVMSRem, OP_srem_i32, OP_srem_i64, true},
    {LLVMUDiv, OP_udiv_i32, OP_udiv_i64, false},
    {LLVMURem, OP_urem_i32, OP_urem_i64, false},
    {LLVMShl, OP_shl_i32, OP_shl_i64, true},
    {LLVMLShr, OP_lshr_i32, OP_lshr_i64, false},
    {LLVMAShr, OP_ashr_i32, OP_ashr_i64, true},
    {LLVMAnd, OP_and, OP_and, true},
    {LLVMOr, OP_or, OP_or, true},
    {LLVMXor, OP_xor, OP_xor, true},
    {LLVMFAdd, OP_add_f32, OP_add_f64, true},
    {LLVMFSub, OP_sub_f32, OP_sub_f64, true},
    {LLVMFMul, OP_mul_f32, OP_mul_f64, true},
    {LLVMFDiv, OP_div_f32, OP_div_f64, true},
    {LLVMFNeg, OP_neg_f32, OP_neg_f64, true},
};

typedef struct MultiplyAdd {
    Opcode sum;
    LLVMOpcode product;
    Opcode both;
} MultiplyAdd;

static const MultiplyAdd MULTIPLY_ADDS[] = {
    {OP_add_i32, LLVMMul, OP_mul_add_i32},
    {OP_add_i64, LLVMMul, OP_mul_add_i64},
    {OP_add_f32, LLVMFMul, OP_mul_add_f32},
    {OP_add_f64, LLVMFMul, OP_mul_add_f64},
};

typedef struct Comparison {
    int predicate;
    Opcode for_32_bits, for_64_bits;
    bool swapped;
} Comparison;

/* LLVM numbers the predicates of integers and of floats apart. */
static const Comparison COMPARISONS[] = {
    {LLVMIntEQ, OP_is_eq, OP_is_eq, false},
    {LLVMIntNE, OP_is_ne, OP_is_ne, false},
    {LLVMIntSLT, OP_is_slt, OP_is_slt, false},
    {LLVMIntSLE, OP_is_sle, OP_is_sle, false},
    {LLVMIntSGT, OP_is_slt, OP_is_slt, true},
    {LLVMIntSGE, OP_is_sle, OP_is_sle, true},
    {LLVMIntULT, OP_is_ult, OP_is_ult, false},
    {LLVMIntULE, OP_is_ule, OP_is_ule, false},
    {LLVMIntUGT, OP_is_ult, OP_is_ult, true},
    {LLVMIntUGE, OP_is_ule, OP_is_ule, true},
    {LLVMRealOEQ, OP_is_eq_f32, OP_is_eq_f64, false},
    {LLVMRealUNE, OP_is_ne_f32, OP_is_ne_f64, false},
    {LLVMRealOLT, OP_is_lt_f32, OP_is_lt_f64, false},
    {LLVMRealOLE, OP_is_le_f32, OP_is_le_f64, false},
    {LLVMRealOGT, OP_is_lt_f32, OP_is_lt_f64, true},
    {LLVMRealOGE, OP_is_le_f32, OP_is_le_f64, true},
};

/* 0 unless it is a scalar. */
static unsigned scalar_bits(LLVMValueRef value) {
    if (ir_has_kind(value, LLVMFloatTypeKind))
        return 32;
    if (ir_has_kind(value, LLVMDoubleTypeKind))
        return 64;
    if (ir_has_kind(value, LLVMPointerTypeKind))
        return LLVMGetPointerAddressSpace(LLVMTypeOf(value)) == 0 ? 64 : 0;
    return ir_integer_bits(value) <= 64 ? ir_integer_bits(value) : 0;
}

bool match_is_scalar(LLVMValueRef value) {
    return scalar_bits(value) != 0;
}

bool match_is_copy(LLVMValueRef instruction) {
    LLVMOpcode opcode = ir_opcode(instruction);
    if (!LLVMIsACastInst(instruction) && opcode != LLVMFreeze)
        return false;
    unsigned from = scalar_bits(LLVMGetOperand(instruction, 0)), to = scalar_bits(instruction);
    if (opcode == LLVMSExt || opcode == LLVMFreeze)
        return from && to;
    bool keeps_bits = opcode == LLVMPtrToInt || opcode == LLVMIntToPtr || opcode == LLVMBitCast;
    return keeps_bits && from == 64 && to == 64;
}

/* Leaves `match` as it is unless `term` is a product that only this sum needs. */
static Match absorb_product(LLVMValueRef sum, Match match, LLVMValueRef term, LLVMValueRef other) {
    for (size_t i = 0; i < sizeof MULTIPLY_ADDS / sizeof *MULTIPLY_ADDS; i++) {
        const MultiplyAdd *entry = &MULTIPLY_ADDS[i];
        if (entry->sum == match.opcode && entry->product == ir_opcode(term) &&
            !LLVMGetNextUse(LLVMGetFirstUse(term)) &&
            LLVMGetInstructionParent(term) == LLVMGetInstructionParent(sum))
            return (Match){.opcode = entry->both,
                           .first = LLVMGetOperand(term, 0),
                           .second = LLVMGetOperand(term, 1),
                           .spare = match.spare,
                           .product = term,
                           .addend = other};
    }
    return match;
}

/* Whether no user of a 32-bit value looks at the top of its slot, or passes that on to one that
 * does. */
static bool ignores_extension(LLVMValueRef value, unsigned depth) {
    EACH_USE (use, value) {
        LLVMValueRef user = LLVMGetUser(use);
        LLVMOpcode opcode = ir_opcode(user);
        bool is_bitwise = opcode == LLVMAnd || opcode == LLVMOr || opcode == LLVMXor;
        bool ignores = is_bitwise
                           ? depth && ignores_extension(user, depth - 1)
                           : opcode == LLVMAdd || opcode == LLVMSub || opcode == LLVMMul ||
                                 opcode == LLVMShl || opcode == LLVMLShr || opcode == LLVMAShr ||
                                 opcode == LLVMStore || opcode == LLVMTrunc || opcode == LLVMZExt;
        if (!ignores)
            return false;
    }
    return true;
}

/* The low half of such a result is the same in 64 bits, where it needs no extending. Not a
 * difference, which may be profiled. */
static bool may_widen(LLVMValueRef instruction) {
    enum { DEEPEST = 3 };
    LLVMOpcode opcode = ir_opcode(instruction);
    bool is_exact = opcode == LLVMAdd || opcode == LLVMMul ||
                    (opcode == LLVMShl && LLVMIsAConstantInt(LLVMGetOperand(instruction, 1)));
    return is_exact && ignores_extension(instruction, DEEPEST);
}

static Match match_arithmetic(LLVMValueRef instruction, Match match, unsigned bits) {
    LLVMOpcode opcode = ir_opcode(instruction);
    /* Only a sum can take in a product, or be one of a pair. */
    if (opcode == LLVMSub && LLVMIsAConstantInt(match.second)) {
        opcode = LLVMAdd;
        match.second = LLVMConstNeg(match.second);
    }
    if (bits == 32 && may_widen(instruction))
        bits = 64;
    bool is_narrow = bits != 32 && bits != 64;
    for (size_t i = 0; i < sizeof ARITHMETIC / sizeof *ARITHMETIC; i++) {
        const Arithmetic *entry = &ARITHMETIC[i];
        if (entry->source != opcode || (is_narrow && !entry->suits_any_width))
            continue;
        match.opcode = bits == 32 ? entry->for_32_bits : entry->for_64_bits;
        match.spare = is_narrow && entry->for_32_bits != entry->for_64_bits ? 64 - bits : 0;
    }
    match = absorb_product(instruction, match, match.first, match.second);
    return absorb_product(instruction, match, match.second, match.first);
}

static Match match_comparison(LLVMValueRef instruction, Match match, unsigned bits) {
    int predicate = LLVMIsAICmpInst(instruction) ? (int)LLVMGetICmpPredicate(instruction)
                                                 : (int)LLVMGetFCmpPredicate(instruction);
    for (size_t i = 0; i < sizeof COMPARISONS / sizeof *COMPARISONS; i++) {
        const Comparison *entry = &COMPARISONS[i];
        if (entry->predicate == predicate)
            return (Match){.opcode = bits == 32 ? entry->for_32_bits : entry->for_64_bits,
                           .first = entry->swapped ? match.second : match.first,
                           .second = entry->swapped ? match.first : match.second};
    }
    return NO_MATCH;
}

Match match_operation(LLVMValueRef instruction) {
    if (!ir_operand_count(instruction))
        return NO_MATCH;
    Match match = {.opcode = NO_OPCODE,
                   .first = LLVMGetOperand(instruction, 0),
                   .second = LLVMGetOperand(instruction, ir_operand_count(instruction) - 1)};
    unsigned from = scalar_bits(match.first), to = scalar_bits(instruction);
    if (!from || !to)
        return NO_MATCH;
    switch (ir_opcode(instruction)) {
    case LLVMICmp:
    case LLVMFCmp:
        return match_comparison(instruction, match, from);
    case LLVMSIToFP:
        match.opcode = to == 32 ? OP_i64_to_f32 : OP_i64_to_f64;
        return match;
    case LLVMFPToUI: /* all of a narrower type's range fits the signed conversion */
    case LLVMFPToSI:
        if (ir_opcode(instruction) == LLVMFPToUI && to == 64)
            return NO_MATCH;
        match.opcode = from == 32 ? OP_f32_to_i64 : OP_f64_to_i64;
        match.spare = 64 - to;
        return match;
    case LLVMFPExt:
    case LLVMFPTrunc:
        match.opcode = to == 32 ? OP_f64_to_f32 : OP_f32_to_f64;
        return match;
    default:
        return match_arithmetic(instruction, match, to);
    }
}

Opcode match_access(LLVMValueRef instruction) {
    bool is_access = LLVMIsALoadInst(instruction) || LLVMIsAStoreInst(instruction);
    if (!is_access || LLVMGetOrdering(instruction) != LLVMAtomicOrderingNotAtomic ||
        !match_is_scalar(ir_accessed_address(instruction)))
        return NO_OPCODE;
    switch (scalar_bits(ir_accessed_value(instruction))) {
    case 8:
        return OP_load_i8;
    case 16:
        return OP_load_i16;
    case 32:
        return OP_load_i32;
    case 64:
        return OP_load_i64;
    default:
        return NO_OPCODE;
    }
}

bool match_is_address(const Ir *ir, LLVMValueRef instruction) {
    if (!LLVMIsAGetElementPtrInst(instruction) || !match_is_scalar(instruction))
        return false;
    Address address = {.base = instruction};
    ir_expand_address(ir, &address);
    LIST_EACH (term, address.indexes)
        if (!match_is_scalar(term->index) || term->scale > INT32_MAX)
            return false;
    return true;
}

bool match_is_leaf(LLVMValueRef function) {
    if (LLVMGetFirstBasicBlock(function) != LLVMGetLastBasicBlock(function) ||
        ir_attribute(function, WHOLE_FUNCTION, "noinline") || ir_passes_by_value(function))
        return false;
    unsigned count = 0;
    EACH_INSTRUCTION (instruction, LLVMGetEntryBasicBlock(function)) {
        bool is_simple = ir_is_plain_access(instruction) ||
                         (ir_is_arithmetic(instruction) && !LLVMIsASelectInst(instruction));
        if (!LLVMIsAReturnInst(instruction) && (!is_simple || ++count > LEAF_SLOTS ||
                                                !match_is_scalar(ir_accessed_value(instruction))))
            return false;
    }
    return true;
}
