/* A short inner loop that updates a window which slides along an array, as in c[i + j] += x[i] *
 * y[j].
 *
 * Its vectors would each overlap the last one stored, and wait for that to reach the cache. So the
 * loops change places. With j counting down, each element still gets its terms in the same order.
 */
#include "jit/compiler/hoist.h"
#include "jit/compiler/induction.h"

enum { LONG_SLIDE = 32, INDEX_DEPTH = 8, LARGEST_FACTOR = 64 };

typedef struct Nest {
    const Job *job;
    const Cfg *cfg;
    const Loop *outer, *inner;
    Limit slide, window; /* their limits */
    uint64_t width;
} Nest;

/* How far a value moves with one step of each loop. */
typedef struct Slopes {
    int64_t outer, inner;
} Slopes;

/* False unless `index` is linear in the two counters, and cannot wrap. */
static bool add_slopes(const Nest *nest, LLVMValueRef index, int64_t factor, Slopes *slopes,
                       unsigned depth) {
    slopes->outer += index == nest->slide.counter.phi ? factor : 0;
    slopes->inner += index == nest->window.counter.phi ? factor : 0;
    if (index == nest->slide.counter.phi || index == nest->window.counter.phi ||
        loop_looks_invariant(nest->cfg, nest->outer, index, NULL))
        return true;
    LLVMOpcode opcode = depth ? ir_opcode(index) : 0;
    if (opcode == LLVMSExt)
        return add_slopes(nest, LLVMGetOperand(index, 0), factor, slopes, depth - 1);
    if ((opcode != LLVMAdd && opcode != LLVMMul) ||
        !(LLVMGetNSW(index) || ir_integer_bits(index) == 64))
        return false;
    LLVMValueRef left = LLVMGetOperand(index, 0), right = LLVMGetOperand(index, 1);
    if (opcode == LLVMAdd)
        return add_slopes(nest, left, factor, slopes, depth - 1) &&
               add_slopes(nest, right, factor, slopes, depth - 1);
    LLVMValueRef constant = LLVMIsAConstantInt(left) ? left : LLVMIsAConstantInt(right);
    int64_t times = constant ? LLVMConstIntGetSExtValue(constant) : 0;
    return times > 0 && times <= LARGEST_FACTOR / factor &&
           add_slopes(nest, constant == left ? right : left, factor * times, slopes, depth - 1);
}

static bool slides(const Nest *nest, LLVMValueRef store) {
    const Ir *ir = &nest->job->ir;
    Address address = ir_address(ir, ir_accessed_address(store));
    Slopes slopes = {0};
    LIST_EACH (term, address.indexes)
        if (term->scale != (int64_t)ir_accessed_bytes(ir, store) ||
            !add_slopes(nest, term->index, 1, &slopes, INDEX_DEPTH))
            return false;
    return loop_looks_invariant(nest->cfg, nest->outer, address.base, NULL) && slopes.inner == 1 &&
           slopes.outer > 0 && (uint64_t)slopes.outer < nest->width;
}

/* for (counter = start; counter < bound; counter++), with no other way out and no other variable.
 */
static bool is_plain(const Loop *loop, Limit limit) {
    if (!induction_counts_plainly(loop, limit) ||
        (limit.predicate != LLVMIntSLT && limit.predicate != LLVMIntULT) ||
        LLVMTypeOf(limit.bound) != LLVMTypeOf(limit.counter.phi) ||

        !loop_contains(loop, loop->header->successors.items[0]))
        return false;
    EACH_PHI (phi, loop->header->ref)
        if (phi != limit.counter.phi)
            return false;

    return true;
}

static bool stays_inside(const Nest *nest, LLVMValueRef value) {
    EACH_USE (use, value)
        if (!loop_defines(nest->cfg, nest->outer, LLVMGetUser(use)))
            return false;
    return true;
}

static bool can_move(const Nest *nest, const Block *block, LLVMValueRef value) {
    if (LLVMIsABranchInst(value))
        return block->loop == nest->inner || block == nest->outer->header ||
               !ir_is_conditional_branch(value);
    if (!stays_inside(nest, value))
        return false;
    if (block == nest->inner->header) /* it runs once more than the body */
        return LLVMIsAPHINode(value) ||
               value == LLVMGetCondition(LLVMGetBasicBlockTerminator(block->ref));
    if (LLVMIsAStoreInst(value) && (block->loop != nest->inner || !slides(nest, value)))
        return false;
    return value == nest->slide.counter.phi || ir_is_arithmetic(value) || ir_is_plain_access(value);
}

/* 0 unless its ends are constants that mean the same with a sign or without. */
static uint64_t width_of(Limit limit) {
    if (!limit.counter.next || !LLVMIsAConstantInt(limit.counter.start) ||
        !LLVMIsAConstantInt(limit.bound))
        return 0;
    int64_t start = LLVMConstIntGetSExtValue(limit.counter.start),
            bound = LLVMConstIntGetSExtValue(limit.bound);
    return start >= 0 && start < bound ? (uint64_t)(bound - start) : 0;
}

static bool is_sliding_window(const Nest *nest) {
    if (!is_plain(nest->outer, nest->slide) || !is_plain(nest->inner, nest->window) || !nest->width)
        return false;
    bool has_store = false;
    LIST_EACH (block, nest->outer->blocks) {
        if ((*block)->loop != nest->outer && (*block)->loop != nest->inner)
            return false;
        EACH_INSTRUCTION (value, (*block)->ref) {
            if (!can_move(nest, *block, value))
                return false;
            has_store |= LLVMIsAStoreInst(value) != NULL;
        }
    }
    return has_store && alias_stores_stand_alone(nest->job, nest->outer);
}

/* Moves what the outer loop works out for the inner one into that one's body. */
static void sink_prelude(const Nest *nest) {
    const Ir *ir = &nest->job->ir;
    ValueList prelude = {0};
    LIST_EACH (block, nest->outer->blocks) {
        if ((*block)->loop != nest->outer || !cfg_dominates(*block, nest->inner->header))
            continue;
        EACH_INSTRUCTION (value, (*block)->ref)
            if (!LLVMIsAPHINode(value) && !LLVMIsABranchInst(value) &&
                (*block != nest->outer->header ||
                 !loop_looks_invariant(nest->cfg, nest->outer, value, NULL)))
                LIST_PUSH(ir->arena, prelude, value);
    }
    ir_build_before(ir, LLVMGetFirstInstruction(nest->inner->header->successors.items[0]->ref));
    LIST_EACH (value, prelude) {
        LLVMInstructionRemoveFromParent(*value);
        LLVMInsertIntoBuilder(ir->builder, *value);
    }
}

/* Gives `loop` a new counter, which goes by `step` from `start` for as long as it is `predicate` to
 * `bound`. */
static LLVMValueRef recount(const Ir *ir, const Loop *loop, LLVMValueRef start, int64_t step,
                            LLVMIntPredicate predicate, LLVMValueRef bound) {
    ir_build_before(ir, LLVMGetFirstInstruction(loop->header->ref));
    LLVMValueRef counter = LLVMBuildPhi(ir->builder, LLVMTypeOf(start), "");
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(loop->header->ref);
    ir_build_before(ir, branch);
    LLVMSetCondition(branch, LLVMBuildICmp(ir->builder, predicate, counter, bound, ""));
    ir_build_before(ir, LLVMGetBasicBlockTerminator(loop->latch->ref));
    LLVMValueRef values[] = {
        start, LLVMBuildAdd(ir->builder, counter, ir_integer(LLVMTypeOf(start), step), "")};
    LLVMSetNSW(values[1], predicate == LLVMIntSLT);
    LLVMAddIncoming(counter, values, (LLVMBasicBlockRef[]){loop->preheader->ref, loop->latch->ref},
                    2);
    return counter;
}

static void swap_weights(const Ir *ir, LLVMValueRef a, LLVMValueRef b) {
    unsigned kind = ir_metadata_kind(ir, "prof");
    LLVMValueRef weights = LLVMGetMetadata(a, kind);
    LLVMSetMetadata(a, kind, LLVMGetMetadata(b, kind));
    LLVMSetMetadata(b, kind, weights);
}

static void interchange(const Nest *nest) {
    const Ir *ir = &nest->job->ir;
    Limit slide = nest->slide, window = nest->window;
    LLVMValueRef one = induction_step(window.counter);
    sink_prelude(nest);
    LLVMValueRef i = recount(ir, nest->inner, slide.counter.start, 1, slide.predicate, slide.bound);
    LLVMValueRef j = recount(ir, nest->outer, LLVMConstSub(window.bound, one), -1, LLVMIntNE,
                             LLVMConstSub(window.counter.start, one));
    swap_weights(ir, LLVMGetBasicBlockTerminator(nest->outer->header->ref),
                 LLVMGetBasicBlockTerminator(nest->inner->header->ref));
    ir_replace(slide.counter.phi, i);
    ir_replace(window.counter.phi, j);
    loop_give_hint(ir, nest->outer, "llvm.loop.unroll.disable", NULL);
}

void windows_turn(const Job *job) {
    const Ir *ir = &job->ir;
    Cfg cfg = cfg_analyse(ir->arena, job->root);
    LIST_EACH (loop, cfg.loops) {
        const Loop *inner = *loop, *outer = inner->parent;
        if (!outer || cfg.irreducible)
            continue;
        Nest nest = {job,
                     &cfg,
                     outer,
                     inner,
                     induction_limit(&cfg, outer, NULL),
                     induction_limit(&cfg, inner, NULL),
                     0};
        nest.width = width_of(nest.window);
        if (!is_sliding_window(&nest))
            continue;
        uint64_t length = induction_usual_trips(ir, &cfg, outer);
        if (length >= LONG_SLIDE && length >= 2 * nest.width)
            interchange(&nest);
        else /* with every address a constant, the window can stay in registers */
            unroll_if_small(job, &cfg, outer);
    }
}
