#include "jit/optimise/loops/arrays.h"

#include "jit/optimise/analysis/cost.h"
#include "jit/optimise/core/fence.h"
#include "jit/optimise/loops/front.h"

#include <llvm-c/DebugInfo.h>

enum {
    MOST_ARRAYS = 8,
    MOST_ACCESSES = 200,
    DEEPEST_NEST = 6, /* LLVM may copy each loop for each bound that is now known not to change */
    ACCESSES_PER_CHECK =
        8, /* with fewer, in a whole run of the nest, a check costs more than it saves */
};

/* The accesses that go through one pointer. */
typedef struct Array {
    Extent extent;
    ValueList accesses;
    uint32_t apart_from; /* a bit for each array that it has been checked against */
} Array;

typedef struct Nest {
    const Analysis *analysis;
    const Loop *loop;
    Front *front;
    Array arrays[MOST_ARRAYS];
    uint32_t count;
} Nest;

/* Only to see what is worth a check. */
static bool may_conflict(const Analysis *analysis, LLVMValueRef a, LLVMValueRef b) {
    if (a == b || !(LLVMIsAStoreInst(a) || LLVMIsAStoreInst(b)))
        return false;
    return bridge_may_share_object(analysis->bridge, a, ir_accessed_address(a), b,
                                   ir_accessed_address(b));
}

static bool has_conflict(const Analysis *analysis, const ValueList *some, const ValueList *others) {
    LIST_EACH (a, *some)
        LIST_EACH (b, *others)
            if (may_conflict(analysis, *a, *b))
                return true;
    return false;
}

/* A single loop of unknown length gets such checks from the vectoriser, where they pay. */
static bool add_access(Nest *nest, LLVMValueRef access) {
    Extent extent = front_extent(nest->front, access);
    if (!extent.base || !(nest->loop->has_inner_loops || LLVMIsAConstantInt(extent.end)))
        return false;
    Array *array = nest->arrays;
    while (array < nest->arrays + nest->count && array->extent.base != extent.base)
        array++;
    if (array == nest->arrays + MOST_ARRAYS)
        return false;
    nest->count += array == nest->arrays + nest->count;
    array->extent =
        array->extent.base ? extent_union(nest->analysis, array->extent, extent) : extent;
    LIST_PUSH(nest->analysis->ir->arena, array->accesses, access);
    return true;
}

static bool find_arrays(Nest *nest, const ValueList *accesses) {
    ValueList contenders = {0};
    LIST_EACH (access, *accesses)
        if (has_conflict(nest->analysis, &(ValueList){access, 1, 1}, accesses))
            LIST_PUSH(nest->analysis->ir->arena, contenders, *access);
    LIST_EACH (access, contenders)
        front_expose(nest->front, *access);
    LIST_EACH (access, contenders) {
        bool has_moved = LLVMIsALoadInst(*access) && !LLVMGetFirstUse(*access);
        if (!has_moved && !add_access(nest, *access))
            return false;
    }
    return true;
}

/* False if there is nothing to gain, too. */
static bool require_apart(Nest *nest) {
    uint32_t checks = 0;
    for (uint32_t i = 0; i < nest->count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            Array *a = &nest->arrays[i], *b = &nest->arrays[j];
            if (!has_conflict(nest->analysis, &a->accesses, &b->accesses))
                continue;
            if (!front_require(nest->front,
                               extent_build_apart(nest->analysis, a->extent, b->extent)))
                return false;
            a->apart_from |= 1U << j;
            b->apart_from |= 1U << i;
            checks++;
        }
    }
    return checks && cost_accesses(nest->analysis, nest->loop) >= checks * ACCESSES_PER_CHECK;
}

/* A node that contains itself is equal to no other, and inlining makes a new one for each copy. */
static LLVMMetadataRef new_domain(const Ir *ir) {
    LLVMMetadataRef self = LLVMTemporaryMDNode(ir->context, NULL, 0);
    LLVMMetadataRef domain = LLVMMDNodeInContext2(ir->context, &self, 1);
    LLVMMetadataReplaceAllUsesWith(self, domain);
    return domain;
}

static void promise(const Nest *nest) {
    const Ir *ir = nest->analysis->ir;
    LLVMMetadataRef domain = new_domain(ir), scopes[MOST_ARRAYS];
    for (uint32_t i = 0; i < nest->count; i++) {
        LLVMMetadataRef items[] = {ir_metadata_text(ir, arena_printf(ir->arena, "array %u", i)),
                                   domain};
        scopes[i] = LLVMMDNodeInContext2(ir->context, items, 2);
    }
    for (uint32_t i = 0; i < nest->count; i++) {
        LIST_EACH (access, nest->arrays[i].accesses) {
            ir_append_metadata(ir, *access, "alias.scope", scopes[i]);
            for (uint32_t j = 0; j < nest->count; j++)
                if (nest->arrays[i].apart_from & 1U << j)
                    ir_append_metadata(ir, *access, "noalias", scopes[j]);
        }
    }
}

static void build_fence(const Nest *nest) {
    LLVMValueRef bases[MOST_ARRAYS];
    for (uint32_t i = 0; i < nest->count; i++)
        bases[i] = nest->arrays[i].extent.base;
    fence_build(nest->analysis->ir, bases, nest->count);
}

/* A function's call of itself may yet become a loop. */
static bool can_run_again(const Analysis *analysis, const Loop *loop) {
    return loop->parent || LLVMGetFirstUse(analysis->function);
}

static bool writes_only_arrays(const LoopMemory *memory) {
    LIST_EACH (call, memory->calls)
        if (ir_call_may_write(*call) && !ir_is_block_write(*call) && !ir_sets_only_errno(*call))
            return false;
    return memory->writes.count && !memory->synchronises;
}

bool arrays_may_gain(const Analysis *analysis, const Loop *loop) {
    LoopMemory memory = memory_of_loop(analysis, loop);
    return writes_only_arrays(&memory) && memory.accesses.count <= MOST_ACCESSES &&
           cost_depth(loop) <= DEEPEST_NEST &&
           has_conflict(analysis, &memory.accesses, &memory.accesses);
}

uint32_t arrays_separate_in(const Analysis *analysis, const Loop *loop) {
    if (!arrays_may_gain(analysis, loop))
        return 0;
    LoopMemory memory = memory_of_loop(analysis, loop);
    Nest nest = {analysis, loop, front_open(analysis, loop, GUARD_OVERLAP), .count = 0};
    if (!nest.front)
        return 0;
    bool is_apart =
        front_commit(nest.front, find_arrays(&nest, &memory.accesses) && require_apart(&nest));
    if (is_apart)
        promise(&nest);
    front_close(nest.front);
    if (is_apart && can_run_again(analysis, loop))
        build_fence(&nest);
    return is_apart;
}

uint32_t arrays_separate(Pipeline *pipeline) {
    return analysis_each_loop(pipeline, SKIP_INSIDE_CHANGED, arrays_separate_in);
}
