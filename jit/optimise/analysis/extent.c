/* Arithmetic on intervals, over LLVM's formula for an address. Mostly the bounds are guessed
 * constants, and the builder folds it all away.
 *
 * An interval holds a value that the formula has if its arithmetic never wraps. The real value
 * differs from that only in the bits above its type, so the two are equal wherever the interval
 * fits that type. That is checked before each extension, and before the ends could overflow. */
#include "jit/optimise/analysis/extent.h"

#include "jit/optimise/analysis/evolution.h"

enum {
    FACTOR_BITS = 32, /* two of these make a product that fits */
    TERM_BITS = 56,   /* leaves room to add an extent's ends up */
    RANGE_BITS = 25,  /* a wider range is probably just that of the type, and overlaps everything */
    STEP_BUDGET = 200,
};

typedef struct Interval {
    LLVMValueRef low, high; /* 64-bit, both included; NULL if unknown */
    unsigned bits;          /* enough for both, with a sign */
} Interval;

typedef struct Query {
    const Analysis *analysis;
    const Ir *ir;
    const Loop *loop;
    LLVMValueRef access;
    LLVMValueRef holds; /* whether all that has been assumed is true */
    unsigned steps;
} Query;

static const Interval UNKNOWN = {0};

static Interval interval_of(Query *query, Formula formula);

static unsigned larger(unsigned a, unsigned b) {
    return a > b ? a : b;
}

static Interval between(const Query *query, int64_t low, int64_t high) {
    int bits = 64 - __builtin_clrsbll((low < 0 ? ~low : low) | (high < 0 ? ~high : high));
    return (Interval){ir_i64(query->ir, low), ir_i64(query->ir, high), (unsigned)bits};
}

static void assume_ordered(Query *query, LLVMValueRef smaller, LLVMValueRef greater) {
    query->holds =
        ir_build_and(query->ir, query->holds,
                     LLVMBuildICmp(query->ir->builder, LLVMIntSLE, smaller, greater, ""));
}

static Interval narrowed(Query *query, Interval interval, unsigned bits) {
    if (!interval.low || interval.bits <= bits)
        return interval;
    int64_t half = INT64_C(1) << (bits - 1);
    assume_ordered(query, ir_i64(query->ir, -half), interval.low);
    assume_ordered(query, interval.high, ir_i64(query->ir, half - 1));
    return (Interval){interval.low, interval.high, bits};
}

/* For a formula that is read without a sign. */
static Interval natural_interval(Query *query, Formula formula) {
    Interval interval = narrowed(query, interval_of(query, formula),
                                 formula_bits(query->analysis->bridge, formula));
    if (interval.low)
        assume_ordered(query, ir_i64(query->ir, 0), interval.low);
    return interval;
}

static Interval sum_of(Query *query, Interval a, Interval b) {
    if (!a.low || !b.low)
        return UNKNOWN;
    a = narrowed(query, a, 63), b = narrowed(query, b, 63);
    return (Interval){LLVMBuildAdd(query->ir->builder, a.low, b.low, ""),
                      LLVMBuildAdd(query->ir->builder, a.high, b.high, ""),
                      larger(a.bits, b.bits) + 1};
}

static Interval product_of(Query *query, Interval a, Interval b) {
    if (!a.low || !b.low)
        return UNKNOWN;
    if (a.bits + b.bits > 64) {
        a = narrowed(query, a, b.bits < FACTOR_BITS ? 64 - b.bits : FACTOR_BITS);
        b = narrowed(query, b, 64 - a.bits);
    }
    LLVMBuilderRef builder = query->ir->builder;
    Interval product = {LLVMBuildMul(builder, a.low, b.low, ""),
                        LLVMBuildMul(builder, a.high, b.high, ""), a.bits + b.bits};
    if (a.low == a.high && LLVMIsAConstantInt(a.low))
        return LLVMConstIntGetSExtValue(a.low) >= 0
                   ? product
                   : (Interval){product.high, product.low, product.bits};
    LLVMValueRef corners[] = {product.high, LLVMBuildMul(builder, a.low, b.high, ""),
                              LLVMBuildMul(builder, a.high, b.low, "")};
    product.high = product.low;
    for (unsigned i = 0; i < (a.low == a.high ? 1 : 3); i++) {
        product.low = ir_build_extreme(query->ir, LLVMIntSLT, product.low, corners[i]);
        product.high = ir_build_extreme(query->ir, LLVMIntSGT, product.high, corners[i]);
    }
    return product;
}

/* The numbers of the iterations in which the access can see a recurrence of that loop. */
static Interval iterations_of(Query *query, Formula recurrence) {
    const Cfg *cfg = &query->analysis->cfg;
    const Loop *loop = cfg_block(cfg, formula_loop(recurrence))->loop;
    LastIteration end =
        evolution_last_iteration(query->analysis, loop, cfg_block_of(cfg, query->access));
    Interval last = end.last ? natural_interval(query, end.last) : UNKNOWN;
    if (!last.low)
        return UNKNOWN;
    query->holds = ir_build_and(query->ir, query->holds,
                                evolution_build_proof(query->analysis, query->loop, loop, end));
    LLVMValueRef zero = ir_i64(query->ir, 0);
    LLVMValueRef high =
        LLVMBuildSub(query->ir->builder, last.high, ir_i64(query->ir, end.stops_short), "");
    return (Interval){zero, ir_build_extreme(query->ir, LLVMIntSGT, high, zero), last.bits};
}

static Interval quotient_interval(Query *query, Formula formula) {
    Formula divisor = formula_operand(formula, 1);
    if (formula_kind(divisor) != FORMULA_CONSTANT || formula_constant(divisor) <= 0)
        return UNKNOWN;
    Interval dividend = natural_interval(query, formula_operand(formula, 0));
    if (!dividend.low)
        return UNKNOWN;
    LLVMValueRef by = ir_i64(query->ir, formula_constant(divisor));
    return (Interval){LLVMBuildUDiv(query->ir->builder, dividend.low, by, ""),
                      LLVMBuildUDiv(query->ir->builder, dividend.high, by, ""), dividend.bits};
}

static Interval varying_interval(Query *query, Formula formula) {
    FormulaKind kind = formula_kind(formula);
    if (kind == FORMULA_OTHER)
        return UNKNOWN;
    if (kind == FORMULA_QUOTIENT)
        return quotient_interval(query, formula);
    Formula first = formula_operand(formula, 0);
    unsigned first_bits = formula_bits(query->analysis->bridge, first);
    if (kind == FORMULA_ZERO_EXTENSION) /* a narrow one is a mask, and is meant to wrap */
        return first_bits < FACTOR_BITS - 8 ? between(query, 0, (INT64_C(1) << first_bits) - 1)
                                            : natural_interval(query, first);
    Interval interval = interval_of(query, first);
    if (kind == FORMULA_SIGN_EXTENSION)
        return narrowed(query, interval, first_bits);
    if (kind == FORMULA_RECURRENCE)
        return sum_of(query, interval,
                      product_of(query, interval_of(query, formula_operand(formula, 1)),
                                 iterations_of(query, formula)));
    for (unsigned i = 1; i < formula_operand_count(formula); i++)
        interval = (kind == FORMULA_SUM ? sum_of : product_of)(
            query, interval, interval_of(query, formula_operand(formula, i)));
    return interval;
}

static Interval interval_of(Query *query, Formula formula) {
    Bridge *bridge = query->analysis->bridge;
    if (!formula || ++query->steps > STEP_BUDGET || formula_bits(bridge, formula) > 64)
        return UNKNOWN;
    if (formula_kind(formula) == FORMULA_CONSTANT)
        return between(query, formula_constant(formula), formula_constant(formula));
    if (formula_kind(formula) == FORMULA_SIGN_EXTENSION || /* fewer bits need fewer checks */
        !formula_is_invariant(bridge, formula, query->loop->header->ref))
        return varying_interval(query, formula);
    LLVMValueRef value = evolution_build(query->analysis, query->loop, formula);
    if (!value)
        return UNKNOWN;
    value = LLVMBuildSExtOrBitCast(query->ir->builder, value, query->ir->i64, "");
    return (Interval){value, value, formula_bits(bridge, formula)};
}

/* A remainder or a mask has a range that LLVM knows, but no formula that shows it. */
static Interval integer_interval(Query *query, LLVMValueRef value) {
    if (!ir_integer_bits(value) || ir_integer_bits(value) > 64)
        return UNKNOWN;
    Bridge *bridge = query->analysis->bridge;
    LLVMValueRef held = query->holds;
    Interval interval = interval_of(query, formula_of(bridge, value));
    if (interval.low)
        return narrowed(query, interval, ir_integer_bits(value));
    query->holds = held;
    int64_t range[2];
    bridge_range(bridge, value, query->access, range);
    interval = between(query, range[0], range[1]);
    return interval.bits <= RANGE_BITS && range[0] <= range[1] ? interval : UNKNOWN;
}

/* Adds to `offsets` how far `pointer` is from something that does not change, and returns that. */
static LLVMValueRef trace(Query *query, LLVMValueRef pointer, Interval *offsets) {
    const Analysis *analysis = query->analysis;
    bool varies = loop_defines(&analysis->cfg, query->loop, pointer);
    Address address = {.base = pointer};
    if (ir_is_gep(pointer))
        ir_expand_address(query->ir, &address);
    if (address.base != pointer && (varies || !address.indexes.count)) {
        *offsets = sum_of(query, *offsets, between(query, address.offset, address.offset));
        LIST_EACH (term, address.indexes)
            *offsets = sum_of(query, *offsets,
                              product_of(query, between(query, term->scale, term->scale),
                                         integer_interval(query, term->index)));
        return trace(query, address.base, offsets);
    }
    if (!varies)
        return pointer;
    const Loop *loop = cfg_loop_of(&analysis->cfg, pointer);
    if (!LLVMIsAPHINode(pointer) || !loop->preheader ||
        LLVMGetInstructionParent(pointer) != loop->header->ref)
        return NULL;
    LLVMValueRef start = ir_incoming_value(pointer, loop->preheader->ref);
    Formula from = formula_of(analysis->bridge, start), to = formula_of(analysis->bridge, pointer);
    *offsets =
        sum_of(query, *offsets, interval_of(query, formula_distance(analysis->bridge, from, to)));
    return trace(query, start, offsets);
}

Extent extent_of(const Analysis *analysis, const Loop *loop, LLVMValueRef access) {
    const Ir *ir = analysis->ir;
    Query query = {analysis, ir, loop, access, LLVMConstAllOnes(ir->i1), 0};
    if (!ir_is_plain_access(access) && !ir_is_block_write(access))
        return (Extent){0};
    Interval length = ir_is_block_write(access)
                          ? integer_interval(&query, LLVMGetOperand(access, 2))
                          : between(&query, 0, (int64_t)ir_accessed_bytes(ir, access));
    Interval offsets = between(&query, 0, 0);
    LLVMValueRef base = trace(&query, ir_accessed_address(access), &offsets);
    if (!base || !offsets.low || !length.low || LLVMTypeOf(base) != ir->pointer)
        return (Extent){0};
    assume_ordered(&query, ir_i64(ir, 0), length.low);
    offsets = narrowed(&query, offsets, TERM_BITS), length = narrowed(&query, length, TERM_BITS);
    return (Extent){base, offsets.low, LLVMBuildAdd(ir->builder, offsets.high, length.high, ""),
                    query.holds};
}

Extent extent_union(const Analysis *analysis, Extent a, Extent b) {
    const Ir *ir = analysis->ir;
    return (Extent){a.base, ir_build_extreme(ir, LLVMIntSLT, a.start, b.start),
                    ir_build_extreme(ir, LLVMIntSGT, a.end, b.end),
                    ir_build_and(ir, a.holds, b.holds)};
}

static LLVMValueRef address_of(const Ir *ir, LLVMValueRef base) {
    return LLVMBuildPtrToInt(ir->builder, LLVMBuildFreeze(ir->builder, base, ""), ir->i64, "");
}

/* One comparison: from a's start to b's last byte is less than their joint length only if they
 * meet. */
LLVMValueRef extent_build_apart(const Analysis *analysis, Extent a, Extent b) {
    const Ir *ir = analysis->ir;
    LLVMBuilderRef builder = ir->builder;
    if (!a.base || !b.base)
        return LLVMConstNull(ir->i1);
    LLVMValueRef bases = a.base == b.base ? ir_i64(ir, 0)
                                          : LLVMBuildSub(builder, address_of(ir, b.base),
                                                         address_of(ir, a.base), "");
    LLVMValueRef last = LLVMBuildSub(builder, b.end, ir_i64(ir, 1), "");
    LLVMValueRef distance =
        LLVMBuildAdd(builder, bases, LLVMBuildSub(builder, last, a.start, ""), "");
    LLVMValueRef joint = LLVMBuildAdd(builder, LLVMBuildSub(builder, a.end, a.start, ""),
                                      LLVMBuildSub(builder, last, b.start, ""), "");
    return ir_build_and(ir, ir_build_and(ir, a.holds, b.holds),
                        LLVMBuildICmp(builder, LLVMIntUGE, distance, joint, ""));
}
