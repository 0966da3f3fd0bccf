#include "jit/cc/fingerprint.h"

#include <glib.h>

#define NO_OFFSET UINT32_MAX

typedef struct Walk {
    Fingerprinter *printer;
    Ir ir; /* with the caller's arena */
    Fingerprint result;
    IndexMap numbers; /* of a function's parameters, blocks and instructions */
} Walk;

uint64_t fingerprint_add_text(uint64_t hash, const char *text) {
    return hash_add_bytes(hash, text, strlen(text));
}

char *fingerprint_stem(Arena *arena, const char *name) {
    char *stem = ARENA_NEW(arena, char, strlen(name) + 1), *end = stem;
    while (*name)
        if (*name == '.' && g_ascii_isdigit(name[1]))
            name += 1 + strspn(name + 1, "0123456789");
        else
            *end++ = *name++;
    return stem;
}

/* Types. clang shapes a variable's type after its initialiser, as by splitting off the zeros at the
 * end of an array. So a type counts as its scalars in a row, and a row's hash is a polynomial,
 * which does not depend on how the row is grouped. */

typedef struct Row {
    uint64_t hash, weight;
} Row;

static Row join(Row front, Row back) {
    return (Row){front.hash * back.weight + back.hash, front.weight * back.weight};
}

static Row row_of(Fingerprinter *printer, LLVMTypeRef type);

static Row compute_row(Fingerprinter *printer, LLVMTypeRef type) {
    static const uint64_t BASE = 0xd1342543de82ef95U;
    LLVMTypeKind kind = LLVMGetTypeKind(type);
    Row row = {0, 1};
    uint64_t detail = kind == LLVMIntegerTypeKind ? LLVMGetIntTypeWidth(type) : 0;
    if (kind == LLVMStructTypeKind) {
        for (unsigned i = 0; i < LLVMCountStructElementTypes(type); i++)
            row = join(row, row_of(printer, LLVMStructGetTypeAtIndex(type, i)));
        return row;
    }
    if (kind == LLVMArrayTypeKind) {
        Row power = row_of(printer, LLVMGetElementType(type));
        for (uint64_t left = LLVMGetArrayLength2(type); left; left /= 2, power = join(power, power))
            row = left % 2 ? join(row, power) : row;
        return row;
    }
    if (kind == LLVMVectorTypeKind)
        detail = hash_add(row_of(printer, LLVMGetElementType(type)).hash, LLVMGetVectorSize(type));
    if (kind == LLVMPointerTypeKind)
        detail = LLVMGetPointerAddressSpace(type);
    if (kind == LLVMFunctionTypeKind) {
        unsigned count = LLVMCountParamTypes(type);
        LLVMTypeRef *parameters = ARENA_NEW(printer->ir->arena, LLVMTypeRef, count);
        LLVMGetParamTypes(type, parameters);
        detail = hash_add(row_of(printer, LLVMGetReturnType(type)).hash,
                          (uint64_t)LLVMIsFunctionVarArg(type));
        for (unsigned i = 0; i < count; i++)
            detail = hash_add(detail, row_of(printer, parameters[i]).hash);
    }
    return (Row){hash_add(kind, detail), BASE};
}

static Row row_of(Fingerprinter *printer, LLVMTypeRef type) {
    uint32_t place = map_get(&printer->known, type);
    if (place != UINT32_MAX)
        return (Row){printer->hashes.items[place], printer->hashes.items[place + 1]};
    Row row = compute_row(printer, type);
    map_put(printer->ir->arena, &printer->known, type, printer->hashes.count);
    LIST_PUSH(printer->ir->arena, printer->hashes, row.hash);
    LIST_PUSH(printer->ir->arena, printer->hashes, row.weight);
    return row;
}

static uint64_t layout_of(Fingerprinter *printer, LLVMTypeRef type) {
    return hash_add(row_of(printer, type).hash,
                    LLVMTypeIsSized(type) ? LLVMABISizeOfType(printer->ir->layout, type) : 0);
}

uint32_t fingerprint_dimensions(LLVMValueRef variable) {
    LLVMTypeRef type = LLVMGlobalGetValueType(variable);
    uint64_t hash = 0;
    for (; LLVMGetTypeKind(type) == LLVMArrayTypeKind; type = LLVMGetElementType(type))
        hash = hash_add(hash, LLVMGetArrayLength2(type));
    bool may_be_split = LLVMGetTypeKind(type) == LLVMStructTypeKind && LLVMIsLiteralStruct(type);
    return may_be_split ? 0 : (uint32_t)hash | 1;
}

/* Attributes. */

static uint64_t add_attribute(Fingerprinter *printer, uint64_t hash, LLVMAttributeRef attribute) {
    if (LLVMIsTypeAttribute(attribute))
        return hash_add(hash, layout_of(printer, LLVMGetTypeAttributeValue(attribute)));
    if (!LLVMIsEnumAttribute(attribute))
        return hash;
    return hash_add(hash_add(hash, LLVMGetEnumAttributeKind(attribute)),
                    LLVMGetEnumAttributeValue(attribute));
}

uint64_t fingerprint_promises(Fingerprinter *printer, Arena *arena, LLVMValueRef function) {
    uint64_t hash = 0;
    for (unsigned index = WHOLE_FUNCTION; index != LLVMCountParams(function) + 1; index++) {
        AttributeList attributes = ir_attributes(arena, function, index);
        hash = hash_add(hash, index);
        LIST_EACH (attribute, attributes)
            hash = add_attribute(printer, hash, *attribute);
    }
    return hash;
}

static uint64_t signature_of(Fingerprinter *printer, LLVMValueRef function) {
    static const char *const conventions[] = {"byval", "sret", "signext", "zeroext", "inreg"};
    uint64_t hash = hash_add(layout_of(printer, LLVMGlobalGetValueType(function)),
                             LLVMGetFunctionCallConv(function));
    for (unsigned index = 0; index <= LLVMCountParams(function); index++) {
        for (size_t i = 0; i < G_N_ELEMENTS(conventions); i++) {
            LLVMAttributeRef attribute = ir_attribute(function, index, conventions[i]);
            if (attribute)
                hash = add_attribute(printer, hash_add(hash, index), attribute);
        }
    }
    return hash;
}

/* Values. */

static uint64_t constant_hash(Walk *walk, LLVMValueRef constant, uint32_t offset);

/* For the rare ones that the C API cannot take apart. */
static uint64_t printed_hash(LLVMValueRef value) {
    char *text = LLVMPrintValueToString(value);
    uint64_t hash = fingerprint_add_text(0, text);
    LLVMDisposeMessage(text);
    return hash;
}

static uint64_t number_hash(LLVMValueRef number) {
    LLVMBool loses = true;
    if (LLVMIsAConstantInt(number) && ir_integer_bits(number) <= 64)
        return LLVMConstIntGetZExtValue(number);
    double value = LLVMIsAConstantFP(number) ? LLVMConstRealGetDouble(number, &loses) : 0;
    return loses ? printed_hash(number) : hash_add_bytes(0, &value, sizeof value);
}

static uint64_t symbol_hash(Walk *walk, LLVMValueRef symbol, uint32_t offset) {
    bool has_no_address =
        LLVMIsAFunction(symbol) ? LLVMGetIntrinsicID(symbol) != 0 : LLVMIsThreadLocal(symbol);
    if (has_no_address)
        return fingerprint_add_text(0, fingerprint_stem(walk->ir.arena, ir_name(symbol)));
    LIST_PUSH(walk->ir.arena, walk->result.mentions, (Mention){symbol, offset});
    return 0;
}

static uint32_t offset_of_part(const Ir *ir, LLVMValueRef whole, uint32_t offset, unsigned part) {
    LLVMTypeRef type = LLVMTypeOf(whole);
    if (offset == NO_OFFSET)
        return offset;
    if (LLVMIsAConstantStruct(whole))
        return offset + (uint32_t)LLVMOffsetOfElement(ir->layout, type, part);
    if (!LLVMIsAConstantExpr(whole))
        return offset + part * (uint32_t)LLVMABISizeOfType(ir->layout, LLVMGetElementType(type));
    bool is_address = ir_is_gep(whole) ||
                      (LLVMGetConstOpcode(whole) == LLVMPtrToInt && ir_integer_bits(whole) == 64);
    return is_address && !part ? offset : NO_OFFSET;
}

/* The types of a struct's fields do not show where each starts. */
static uint64_t steps_hash(const Walk *walk, LLVMValueRef gep) {
    Address address = {.base = gep};
    ir_expand_address(&walk->ir, &address);
    uint64_t hash = hash_add((uint64_t)address.offset, (uint64_t)LLVMIsInBounds(gep));
    LIST_EACH (term, address.indexes)
        hash = hash_add(hash, (uint64_t)term->scale);
    return hash;
}

static uint64_t details_of_gep(Walk *walk, LLVMValueRef gep) {
    uint64_t hash = layout_of(walk->printer, LLVMGetGEPSourceElementType(gep));
    return ir_has_kind(gep, LLVMPointerTypeKind) ? hash_add(hash, steps_hash(walk, gep)) : hash;
}

static uint64_t constant_hash(Walk *walk, LLVMValueRef constant, uint32_t offset) {
    if (LLVMIsAGlobalValue(constant))
        return symbol_hash(walk, constant, offset);
    if (LLVMIsAConstantInt(constant) || LLVMIsAConstantFP(constant))
        return number_hash(constant);
    if (LLVMIsABlockAddress(constant))
        return hash_add(symbol_hash(walk, LLVMGetOperand(constant, 0), NO_OFFSET),
                        fingerprint_add_text(0, ir_name(LLVMGetOperand(constant, 1))));
    const Ir *ir = walk->printer->ir;
    uint64_t hash = LLVMGetValueKind(constant);
    if (LLVMIsAConstantDataSequential(constant)) {
        size_t bytes; /* of the elements, whatever their type */
        const char *data = LLVMGetAsString(constant, &bytes);
        return hash_add_bytes(hash, data, bytes);
    }
    if (LLVMIsAConstantExpr(constant))
        hash = hash_add(LLVMGetConstOpcode(constant),
                        ir_is_gep(constant) ? details_of_gep(walk, constant)
                                            : layout_of(walk->printer, LLVMTypeOf(constant)));
    for (unsigned i = 0; i < ir_operand_count(constant); i++)
        hash = hash_add(hash, constant_hash(walk, LLVMGetOperand(constant, i),
                                            offset_of_part(ir, constant, offset, i)));
    return hash;
}

static uint64_t operand_hash(Walk *walk, LLVMValueRef operand) {
    if (LLVMIsAConstant(operand))
        return hash_add(row_of(walk->printer, LLVMTypeOf(operand)).hash,
                        constant_hash(walk, operand, NO_OFFSET));
    if (LLVMIsAInlineAsm(operand))
        return printed_hash(operand);
    unsigned length = 0;
    const char *text = LLVMGetMDString(operand, &length); /* such as a rounding mode */
    return text ? hash_add_bytes(0, text, length) : map_get(&walk->numbers, operand);
}

/* Instructions. */

/* The types by which it may alias, which -fno-strict-aliasing and `may_alias` change. A variable's
 * depend on the rest of the program, and the compiler ignores them. */
static uint64_t aliasing_hash(const Walk *walk, LLVMValueRef access) {
    enum { OUTER_TYPE, ACCESSED_TYPE };
    LLVMValueRef tag = ir_is_plain_access(access)
                           ? LLVMGetMetadata(access, ir_metadata_kind(&walk->ir, "tbaa"))
                           : NULL;
    if (!tag || LLVMIsAGlobalVariable(ir_address(&walk->ir, ir_accessed_address(access)).base))
        return 0;
    uint64_t hash = 0;
    for (unsigned type = OUTER_TYPE; type <= ACCESSED_TYPE; type++) {
        unsigned length;
        const char *name = LLVMGetMDString(LLVMGetOperand(LLVMGetOperand(tag, type), 0), &length);
        hash = hash_add_bytes(hash, name ? name : "", length);
    }
    return hash;
}

static uint64_t details_of(Walk *walk, LLVMValueRef value) {
    uint64_t hash = aliasing_hash(walk, value);
    switch (LLVMGetInstructionOpcode(value)) {
    case LLVMSwitch: /* From LLVM 22 on these are not among its operands. */
        for (unsigned i = 1; i < LLVMGetNumSuccessors(value); i++)
            hash = hash_add(hash, number_hash(ir_switch_case_value(value, i)));
        return hash;
    case LLVMAdd:
    case LLVMSub:
    case LLVMMul:
    case LLVMShl:
        return hash_add((uint64_t)LLVMGetNSW(value), (uint64_t)LLVMGetNUW(value));
    case LLVMUDiv:
    case LLVMSDiv:
    case LLVMLShr:
    case LLVMAShr:
        return (uint64_t)LLVMGetExact(value);
    case LLVMICmp:
        return LLVMGetICmpPredicate(value);
    case LLVMFCmp:
        return LLVMGetFCmpPredicate(value);
    case LLVMGetElementPtr:
        return details_of_gep(walk, value);
    case LLVMAlloca:
        return hash_add(layout_of(walk->printer, LLVMGetAllocatedType(value)),
                        LLVMGetAlignment(value));
    case LLVMAtomicRMW:
        hash = LLVMGetAtomicRMWBinOp(value);
        /* fall through */
    case LLVMLoad:
    case LLVMStore:
        hash = hash_add(hash_add(hash, LLVMGetAlignment(value)), (uint64_t)LLVMGetVolatile(value));
        /* fall through */
    case LLVMFence:
        return hash_add(hash_add(hash, LLVMGetOrdering(value)),
                        (uint64_t)LLVMIsAtomicSingleThread(value));
    case LLVMAtomicCmpXchg:
        return hash_add(
            hash_add((uint64_t)LLVMGetWeak(value), LLVMGetCmpXchgSuccessOrdering(value)),
            LLVMGetCmpXchgFailureOrdering(value));
    case LLVMExtractValue:
    case LLVMInsertValue:
        return hash_add_bytes(0, LLVMGetIndices(value),
                              LLVMGetNumIndices(value) * sizeof(unsigned));
    case LLVMShuffleVector:
        for (unsigned i = 0; i < LLVMGetNumMaskElements(value); i++)
            hash = hash_add(hash, (uint64_t)LLVMGetMaskValue(value, i));
        return hash;
    case LLVMCall:
        return hash_add(layout_of(walk->printer, LLVMGetCalledFunctionType(value)),
                        ir_by_value_bytes(walk->printer->ir, value));
    default:
        return 0;
    }
}

/* A phi's order follows that of the uses of its block, which linking can change. */
static uint64_t phi_hash(Walk *walk, LLVMValueRef phi) {
    unsigned count = LLVMCountIncoming(phi);
    uint64_t hash = 0, *order = ARENA_NEW(walk->ir.arena, uint64_t, count);
    for (unsigned i = 0; i < count; i++) {
        uint64_t entry = (uint64_t)map_get(&walk->numbers, LLVMGetIncomingBlock(phi, i)) << 32 | i;
        unsigned place = i;
        for (; place && order[place - 1] > entry; place--)
            order[place] = order[place - 1];
        order[place] = entry;
    }
    for (unsigned i = 0; i < count; i++)
        hash = hash_add(hash_add(hash, order[i] >> 32),
                        operand_hash(walk, LLVMGetIncomingValue(phi, (uint32_t)order[i])));
    return hash;
}

static uint64_t instruction_hash(Walk *walk, LLVMValueRef value) {
    uint64_t hash = hash_add(ir_opcode(value), row_of(walk->printer, LLVMTypeOf(value)).hash);
    if (LLVMIsAPHINode(value))
        return hash_add(hash, phi_hash(walk, value));
    hash = hash_add(hash, details_of(walk, value));
    if (LLVMCanValueUseFastMathFlags(value))
        hash = hash_add(hash, LLVMGetFastMathFlags(value));
    for (unsigned i = 0, count = ir_operand_count(value); i < count; i++)
        hash = hash_add(hash, operand_hash(walk, LLVMGetOperand(value, i)));
    return hash;
}

static uint64_t code_hash(Walk *walk, LLVMValueRef function) {
    uint64_t hash = fingerprint_add_text(ir_attribute(function, WHOLE_FUNCTION, "noinline") != NULL,
                                         ir_text_attribute(function, "target-features"));
    for (unsigned i = 0; i < LLVMCountParams(function); i++) {
        map_put(walk->ir.arena, &walk->numbers, LLVMGetParam(function, i), walk->numbers.count);
        hash = hash_add(hash, ir_attribute(function, i + 1, "noalias") != NULL); /* restrict */
    }
    EACH_BLOCK (block, function) {
        map_put(walk->ir.arena, &walk->numbers, block, walk->numbers.count);
        EACH_INSTRUCTION (value, block)
            map_put(walk->ir.arena, &walk->numbers, value, walk->numbers.count);
    }
    EACH_BLOCK (block, function)
        EACH_INSTRUCTION (value, block)
            hash = hash_add(hash, instruction_hash(walk, value));
    return hash;
}

Fingerprint fingerprint_of(Fingerprinter *printer, Arena *arena, LLVMValueRef symbol) {
    Walk walk = {.printer = printer, .ir = *printer->ir};
    walk.ir.arena = arena;
    bool is_function = LLVMIsAFunction(symbol), is_variable = LLVMIsAGlobalVariable(symbol);
    uint64_t contents =
        is_function ? code_hash(&walk, symbol)
                    : constant_hash(&walk, LLVMGetOperand(symbol, 0), is_variable ? 0 : NO_OFFSET);
    walk.result.contents = contents;
    walk.result.shape = is_function ? signature_of(printer, symbol)
                                    : hash_add(layout_of(printer, LLVMGlobalGetValueType(symbol)),
                                               is_variable ? LLVMGetAlignment(symbol) : 0);
    return walk.result;
}
