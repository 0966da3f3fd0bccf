/* Where an access in a loop can go, as arithmetic on intervals that runs before the loop. Mostly
 * the bounds are guessed constants, and the builder folds it all away.
 *
 * The ends of an interval are 64-bit, and each is checked to fit its value's type and 32 bits. So
 * nothing here can overflow, and nothing that it describes can have wrapped. */
#include "jit/compiler/hoist.h"
#include "jit/compiler/induction.h"

enum { STEP_BUDGET = 200 };

typedef struct Interval {
    LLVMValueRef low, high; /* inclusive; NULL if unknown */
} Interval;

typedef struct Analysis {
    Front *front;
    const Ir *ir;
    const Block *use;   /* of the access */
    LLVMValueRef holds; /* whether all that has been assumed is true */
    unsigned steps;
    bool takes_rows;
} Analysis;

static const Interval UNKNOWN = {0};

static Interval interval_of(Analysis *analysis, LLVMValueRef value);

static Interval between(const Analysis *analysis, int64_t low, int64_t high) {
    return (Interval){ir_i64(analysis->ir, low), ir_i64(analysis->ir, high)};
}

static LLVMValueRef compute(const Analysis *analysis, LLVMOpcode opcode, LLVMValueRef a,
                            LLVMValueRef b) {
    return LLVMBuildBinOp(analysis->ir->builder, opcode, a, b, "");
}

static LLVMValueRef plus(const Analysis *analysis, LLVMValueRef value, int64_t amount) {
    return compute(analysis, LLVMAdd, value, ir_i64(analysis->ir, amount));
}

static void assume_ordered(Analysis *analysis, LLVMValueRef smaller, LLVMValueRef larger) {
    LLVMValueRef test = LLVMBuildICmp(analysis->ir->builder, LLVMIntSLE, smaller, larger, "");
    if (LLVMIsNull(test) || LLVMIsAConstantInt(analysis->holds))
        analysis->holds = LLVMIsNull(analysis->holds) ? analysis->holds : test;
    else
        analysis->holds = compute(analysis, LLVMAnd, analysis->holds, test);
}

static Interval at_least(Analysis *analysis, Interval interval, int64_t least) {
    if (interval.low)
        assume_ordered(analysis, ir_i64(analysis->ir, least), interval.low);
    return interval;
}

static Interval fitting(Analysis *analysis, Interval interval, unsigned bits) {
    int64_t half = INT64_C(1) << ((bits < 32 ? bits : 32) - 1);
    if (interval.low)
        assume_ordered(analysis, interval.high, ir_i64(analysis->ir, half - 1));
    return at_least(analysis, interval, -half);
}

static Interval endwise(const Analysis *analysis, LLVMOpcode opcode, Interval a, Interval b) {
    if (!a.low || !b.low)
        return UNKNOWN;
    return (Interval){compute(analysis, opcode, a.low, b.low),
                      compute(analysis, opcode, a.high, b.high)};
}

static Interval reversed(Interval interval) {
    return (Interval){interval.high, interval.low};
}

static bool counts_down(LLVMIntPredicate predicate) {
    return predicate == LLVMIntSGT || predicate == LLVMIntSGE || predicate == LLVMIntUGT ||
           predicate == LLVMIntUGE;
}

/* The last value that passes the test, at the most. */
static LLVMValueRef last_value(Analysis *analysis, Limit limit, Interval start, Interval step) {
    Interval bound = interval_of(analysis, limit.bound);
    LLVMIntPredicate predicate = limit.predicate;
    if (!bound.low || predicate == LLVMIntEQ)
        return NULL;
    bool is_signed = predicate >= LLVMIntSGT, is_inclusive = induction_includes_bound(limit);
    if (predicate == LLVMIntNE) {
        assume_ordered(analysis, step.high, ir_i64(analysis->ir, 1));
        assume_ordered(analysis, plus(analysis, start.high, limit.tests_next), bound.low);
    } else if (!is_signed) {
        at_least(analysis, start, 0);
        at_least(analysis, bound, 0);
    }
    if (!counts_down(predicate)) {
        at_least(analysis, step, 1);
        return plus(analysis, bound.high, is_inclusive - 1);
    }
    assume_ordered(analysis, step.high, ir_i64(analysis->ir, -1));
    LLVMValueRef last = plus(analysis, bound.low, 1 - is_inclusive);
    if (!is_signed) /* it must not step below zero */
        at_least(
            analysis,
            endwise(analysis, LLVMAdd,
                    (Interval){ir_build_extreme(analysis->ir, LLVMIntSLT, last, start.low), last},
                    step),
            0);
    return last;
}

/* The values that the loop's own counter has at the access. */
static Interval counter_interval(Analysis *analysis, Limit limit) {
    Interval start = interval_of(analysis, limit.counter.start);
    Interval step = interval_of(analysis, induction_step(limit.counter));
    LLVMValueRef last = start.low && step.low ? last_value(analysis, limit, start, step) : NULL;
    bool is_after_test =
        analysis->use != limit.tested_in && cfg_dominates(limit.tested_in, analysis->use);
    if (!last || !(is_after_test || limit.tests_next))
        return UNKNOWN;
    Interval values = {start.low, ir_build_extreme(analysis->ir, LLVMIntSGT, last, start.high)};
    if (counts_down(limit.predicate))
        values =
            (Interval){ir_build_extreme(analysis->ir, LLVMIntSLT, last, start.low), start.high};
    fitting(analysis, endwise(analysis, LLVMAdd, values, step), ir_integer_bits(limit.counter.phi));
    return values;
}

/* How far something that goes up by `step` each time round can have got. */
static Interval progress(Analysis *analysis, const Loop *loop, Interval step) {
    Limit limit = induction_limit(analysis->front->hoister->cfg, loop, is_marker);
    Interval counter = limit.counter.next ? counter_interval(analysis, limit) : UNKNOWN;
    if (!counter.low || !step.low)
        return UNKNOWN;
    LLVMValueRef rounds = compute(analysis, LLVMSub, counter.high, counter.low);
    LLVMValueRef stride = interval_of(analysis, induction_step(limit.counter)).low;
    if (stride && LLVMIsAConstantInt(stride) && LLVMConstIntGetSExtValue(stride) > 1)
        rounds = compute(analysis, LLVMSDiv, rounds, stride);
    Interval farthest = {ir_i64(analysis->ir, 0),
                         fitting(analysis, at_least(analysis, step, 0), 32).high};
    return fitting(analysis, endwise(analysis, LLVMMul, farthest, (Interval){farthest.low, rounds}),
                   32);
}

/* The loop of which `phi` is a counter, if the access is in it. */
static const Loop *counted_loop(const Analysis *analysis, LLVMValueRef phi) {
    const Loop *loop = cfg_loop_of(analysis->front->hoister->cfg, phi);
    return loop && loop_contains(loop, analysis->use) && induction_of(loop, phi).next ? loop : NULL;
}

static Interval phi_interval(Analysis *analysis, LLVMValueRef phi) {
    const Loop *loop = counted_loop(analysis, phi);
    if (!loop)
        return UNKNOWN;
    Limit limit = induction_limit(analysis->front->hoister->cfg, loop, is_marker);
    if (limit.counter.next && limit.counter.phi == phi)
        return counter_interval(analysis, limit);
    Induction induction = induction_of(loop, phi);
    Interval gone = progress(analysis, loop, interval_of(analysis, induction_step(induction)));
    return endwise(analysis, LLVMAdd, interval_of(analysis, induction.start), gone);
}

static Interval operand_interval(Analysis *analysis, LLVMValueRef value, unsigned position) {
    return interval_of(analysis, LLVMGetOperand(value, position));
}

static Interval natural_operand(Analysis *analysis, LLVMValueRef value, unsigned position) {
    return at_least(analysis, operand_interval(analysis, value, position), 0);
}

/* A factor that is one number, not below zero, keeps the order of the other's ends. */
static Interval product_interval(Analysis *analysis, LLVMValueRef value) {
    Interval a = operand_interval(analysis, value, 0), b = operand_interval(analysis, value, 1);
    if (a.low == a.high || b.low != b.high)
        at_least(analysis, a, 0);
    if (a.low != a.high)
        at_least(analysis, b, 0);
    return endwise(analysis, LLVMMul, a, b);
}

static Interval binary_interval(Analysis *analysis, LLVMValueRef value) {
    LLVMOpcode opcode = ir_opcode(value);
    bool is_sum = opcode == LLVMAdd || opcode == LLVMSub;
    Interval right = (is_sum ? operand_interval : natural_operand)(analysis, value, 1);
    if (!right.low)
        return UNKNOWN;
    if (opcode == LLVMAnd || opcode == LLVMURem)
        return (Interval){ir_i64(analysis->ir, 0),
                          plus(analysis, right.high, opcode == LLVMAnd ? 0 : -1)};
    Interval left = (is_sum ? operand_interval : natural_operand)(analysis, value, 0);
    bool is_small_constant = LLVMIsAConstantInt(right.high) && right.low == right.high &&
                             LLVMConstIntGetZExtValue(right.high) - 1 < 31;
    if (opcode == LLVMAdd)
        return endwise(analysis, opcode, left, right);
    if (opcode == LLVMSub)
        return endwise(analysis, opcode, left, reversed(right));
    bool scales = opcode == LLVMShl || opcode == LLVMLShr || opcode == LLVMAShr ||
                  opcode == LLVMSDiv || opcode == LLVMUDiv;
    return scales && is_small_constant ? endwise(analysis, opcode, left, right) : UNKNOWN;
}

static Interval varying_interval(Analysis *analysis, LLVMValueRef value) {
    switch (ir_opcode(value)) {
    case LLVMPHI:
        return phi_interval(analysis, value);
    case LLVMZExt: {
        LLVMValueRef narrow = LLVMGetOperand(value, 0);
        if (ir_integer_bits(narrow) <= 8)
            return between(analysis, 0, (1 << ir_integer_bits(narrow)) - 1);
        return natural_operand(analysis, value, 0);
    }
    case LLVMMul:
        return product_interval(analysis, value);
    case LLVMSExt:
    case LLVMTrunc:
        return operand_interval(analysis, value, 0);
    default:
        return LLVMIsABinaryOperator(value) ? binary_interval(analysis, value) : UNKNOWN;
    }
}

static Interval interval_of(Analysis *analysis, LLVMValueRef value) {
    const Hoister *hoister = analysis->front->hoister;
    unsigned bits = ir_integer_bits(value);
    if (!bits || bits > 64 || ++analysis->steps > STEP_BUDGET)
        return UNKNOWN;
    /* Its guard runs before the access, wherever it ends up. */
    if (is_marker(value))
        value = marker_guess(hoister->job, value)->values[0];
    if (!loop_looks_invariant(hoister->cfg, analysis->front->loop, value, is_marker))
        return fitting(analysis, varying_interval(analysis, value), bits);
    LLVMValueRef early = hoist_value(analysis->front, value);
    if (!early)
        return UNKNOWN;
    early = LLVMBuildSExtOrBitCast(analysis->ir->builder, early, analysis->ir->i64, "");
    return bits > 32 ? fitting(analysis, (Interval){early, early}, bits) : (Interval){early, early};
}

static Interval offsets_of(Analysis *analysis, const Address *address) {
    Interval sum = between(analysis, address->offset, address->offset);
    LIST_EACH (term, address->indexes) {
        Interval scale = fitting(analysis, between(analysis, term->scale, term->scale), 24);
        sum = endwise(analysis, LLVMAdd, sum,
                      endwise(analysis, LLVMMul, interval_of(analysis, term->index), scale));
    }
    return sum;
}

/* Adds to `offsets` the distance of `pointer` from something that does not change, and returns
 * that. */
static LLVMValueRef trace_pointer(Analysis *analysis, LLVMValueRef pointer, Interval *offsets) {
    const Front *front = analysis->front;
    Address address = alias_split(analysis->ir, pointer);
    bool is_invariant =
        loop_looks_invariant(front->hoister->cfg, front->loop, address.base, is_marker);
    bool is_indexed = !is_invariant && ir_is_gep(address.base);
    if (is_indexed)
        ir_expand_address(analysis->ir, &address);
    *offsets = endwise(analysis, LLVMAdd, *offsets, offsets_of(analysis, &address));
    if (is_invariant)
        return hoist_value(analysis->front, address.base);
    if (is_indexed)
        return trace_pointer(analysis, address.base, offsets);
    if (analysis->takes_rows && LLVMIsALoadInst(address.base))
        return early_load_rows(analysis->front, address.base);
    const Loop *loop = counted_loop(analysis, address.base);
    if (!loop)
        return NULL;
    Induction induction = induction_of(loop, address.base);
    Address step = {.base = induction.next};
    ir_expand_address(analysis->ir, &step);
    *offsets =
        endwise(analysis, LLVMAdd, *offsets, progress(analysis, loop, offsets_of(analysis, &step)));
    return trace_pointer(analysis, induction.start, offsets);
}

static Extent find_extent(Front *front, LLVMValueRef access, bool takes_rows) {
    const Ir *ir = &front->hoister->job->ir;
    Analysis analysis = {
        front, ir,        cfg_block_of(front->hoister->cfg, access), LLVMConstAllOnes(ir->i1),
        0,     takes_rows};
    Interval length = ir_is_block_write(access)
                          ? natural_operand(&analysis, access, 2)
                          : between(&analysis, 0, (int64_t)ir_accessed_bytes(ir, access));
    Interval offsets = between(&analysis, 0, 0);
    LLVMValueRef base = trace_pointer(&analysis, ir_accessed_address(access), &offsets);
    if (!base || !offsets.low || !length.low)
        return (Extent){0};
    if (!hoist_require(front, analysis.holds))
        return (Extent){0};
    return (Extent){base, offsets.low, compute(&analysis, LLVMAdd, offsets.high, length.high)};
}

Extent extent_of(Front *front, LLVMValueRef access) {
    const Ir *ir = &front->hoister->job->ir;
    if (!ir_sets_only_errno(access))
        return find_extent(front, access, false);
    LLVMValueRef place = ir_build_call(ir, "__errno_location", ir->pointer, NULL, 0);
    ir_promise_pure(ir, ir_callee(place));
    return (Extent){place, ir_i64(ir, 0), ir_i64(ir, sizeof(int))};
}

Extent extent_in_rows(Front *front, LLVMValueRef access) {
    return find_extent(front, access, true);
}

/* 0 unless its base is a vector. */
static unsigned row_count(Extent extent) {
    return ir_has_kind(extent.base, LLVMVectorTypeKind) ? LLVMGetVectorSize(LLVMTypeOf(extent.base))
                                                        : 0;
}

/* An integer or a pointer as an integer, once for each of `rows` if there are any. */
static LLVMValueRef spread(const Ir *ir, LLVMValueRef value, unsigned rows) {
    LLVMTypeRef type = rows ? LLVMVectorType(ir->i64, rows) : ir->i64;
    if (!rows || ir_has_kind(value, LLVMVectorTypeKind))
        return LLVMBuildPointerCast(ir->builder, value, type, "");
    LLVMValueRef first = LLVMBuildInsertElement(ir->builder, LLVMGetPoison(type),
                                                spread(ir, value, 0), ir_i32(ir, 0), "");
    return LLVMBuildShuffleVector(ir->builder, first, first,
                                  LLVMConstNull(LLVMVectorType(ir->i32, rows)), "");
}

/* Within one object it is a constant, so that a check that is bound to fail is never made. */
static LLVMValueRef distance_between(const Ir *ir, LLVMValueRef from, LLVMValueRef to,
                                     unsigned rows) {
    Address first = alias_split(ir, from), second = alias_split(ir, to);
    if (first.base == second.base)
        return ir_i64(ir, second.offset - first.offset);
    return LLVMBuildSub(ir->builder, spread(ir, to, rows), spread(ir, from, rows), "");
}

/* One comparison: from a's start to b's last byte is less than their joint length only if they
 * meet. Extents are never reversed, since the interval of an empty loop's counter holds its start.
 */
bool extent_require_apart(Front *front, Extent a, Extent b) {
    const Ir *ir = &front->hoister->job->ir;
    if (!a.base || !b.base || (row_count(a) && row_count(b)))
        return false;
    unsigned rows = row_count(a) + row_count(b);
    LLVMBuilderRef builder = ir->builder;
    LLVMValueRef last = LLVMBuildSub(builder, b.end, ir_i64(ir, 1), "");
    LLVMValueRef distance =
        LLVMBuildAdd(builder, distance_between(ir, a.base, b.base, rows),
                     spread(ir, LLVMBuildSub(builder, last, a.start, ""), rows), "");
    LLVMValueRef joint = LLVMBuildAdd(builder, LLVMBuildSub(builder, a.end, a.start, ""),
                                      LLVMBuildSub(builder, last, b.start, ""), "");
    LLVMValueRef is_apart =
        LLVMBuildICmp(builder, LLVMIntUGE, distance, spread(ir, joint, rows), "");
    if (rows) {
        LLVMTypeRef bits = LLVMIntTypeInContext(ir->context, rows);
        is_apart = LLVMBuildICmp(builder, LLVMIntEQ, LLVMBuildBitCast(builder, is_apart, bits, ""),
                                 LLVMConstAllOnes(bits), "");
    }
    return hoist_require(front, is_apart);
}
