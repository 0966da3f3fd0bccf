/* Guesses that the arrays in a loop nest do not overlap, and checks that in front of it. Loads can
 * then stay in registers across stores, and an unrolled nest can be vectorised as a whole. */
#include "jit/compiler/hoist.h"

enum { MOST_ARRAYS = 8, MOST_ACCESSES = 200 };

/* The accesses that go through one pointer. */
typedef struct Array {
    Extent extent;
    ValueList accesses;
    uint32_t rivals; /* a bit for each array that it could overlap, for all that LLVM knows */
    LLVMMetadataRef scope;
} Array;

typedef struct Nest {
    Front *front;
    const Ir *ir;
    Array arrays[MOST_ARRAYS];
    uint32_t count;
} Nest;

static bool may_conflict(const Job *job, LLVMValueRef a, LLVMValueRef b) {
    return (LLVMIsAStoreInst(a) && alias_may_write(job, a, b)) ||
           (LLVMIsAStoreInst(b) && alias_may_write(job, b, a));
}

static ValueList find_contenders(const Front *front) {
    const Hoister *hoister = front->hoister;
    ValueList body = hoist_body(hoister, front->loop), accesses = {0}, contenders = {0};
    LIST_EACH (value, body)
        if (ir_is_plain_access(*value))
            LIST_PUSH(hoister->job->ir.arena, accesses, *value);
    LIST_EACH (access, accesses) {
        bool contends = false;
        LIST_EACH (other, accesses)
            contends = contends || (other != access && accesses.count <= MOST_ACCESSES &&
                                    may_conflict(hoister->job, *access, *other));
        if (contends)
            LIST_PUSH(hoister->job->ir.arena, contenders, *access);
    }
    return contenders;
}

/* A single loop of unknown length gets such checks from the vectoriser, where they pay. */
static bool add_access(Nest *nest, LLVMValueRef access) {
    Extent extent = extent_in_rows(nest->front, access);
    if (!extent.base || !(nest->front->loop->has_inner_loops || LLVMIsAConstantInt(extent.end)))
        return false;
    Array *array = nest->arrays;
    while (array < nest->arrays + nest->count && array->extent.base != extent.base)
        array++;
    if (array == nest->arrays + MOST_ARRAYS)
        return false;
    if (array == nest->arrays + nest->count)
        nest->arrays[nest->count++].extent = extent;
    array->extent.start = ir_build_extreme(nest->ir, LLVMIntSLT, array->extent.start, extent.start);
    array->extent.end = ir_build_extreme(nest->ir, LLVMIntSGT, array->extent.end, extent.end);
    LIST_PUSH(nest->ir->arena, array->accesses, access);
    return true;
}

static bool are_rivals(const Nest *nest, const Array *a, const Array *b) {
    LIST_EACH (first, a->accesses)
        LIST_EACH (second, b->accesses)
            if (may_conflict(nest->front->hoister->job, *first, *second))
                return true;
    return false;
}

/* False if there is nothing to gain, too. */
static bool require_all_apart(Nest *nest) {
    bool has_rivals = false;
    for (uint32_t i = 0; i < nest->count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            if (!are_rivals(nest, &nest->arrays[i], &nest->arrays[j]))
                continue;
            if (!extent_require_apart(nest->front, nest->arrays[i].extent, nest->arrays[j].extent))
                return false;
            nest->arrays[i].rivals |= 1U << j;
            nest->arrays[j].rivals |= 1U << i;
            has_rivals = true;
        }
    }
    return has_rivals;
}

static LLVMMetadataRef named_node(const Ir *ir, const char *name, LLVMMetadataRef parent) {
    LLVMMetadataRef items[] = {ir_metadata_text(ir, name), parent};
    return LLVMMDNodeInContext2(ir->context, items, parent ? 2 : 1);
}

/* The declaration tells LLVM that the promise holds for one run of the nest, and not between runs.
 */
static void promise(Nest *nest) {
    const Ir *ir = nest->ir;
    const char *name = arena_printf(ir->arena, "nest %u", nest->front->loop->index);
    LLVMMetadataRef domain = named_node(ir, name, NULL);
    for (uint32_t i = 0; i < nest->count; i++) {
        nest->arrays[i].scope =
            named_node(ir, arena_printf(ir->arena, "%s array %u", name, i), domain);
        LLVMValueRef list = LLVMMetadataAsValue(
            ir->context, LLVMMDNodeInContext2(ir->context, &nest->arrays[i].scope, 1));
        ir_build_call(ir, "llvm.experimental.noalias.scope.decl", ir->void_type, &list, 1);
    }
    for (const Array *array = nest->arrays; array < nest->arrays + nest->count; array++) {
        LIST_EACH (access, array->accesses) {
            ir_append_metadata(ir, *access, "alias.scope", array->scope);
            for (uint32_t i = 0; i < nest->count; i++)
                if (array->rivals & 1U << i)
                    ir_append_metadata(ir, *access, "noalias", nest->arrays[i].scope);
        }
    }
}

static bool separate(Hoister *hoister, const Loop *loop) {
    Attempt attempt = hoist_begin(hoister, loop, EXIT_OVERLAP);
    if (!attempt.front || attempt.front->writes_anywhere || !attempt.front->writes.count)
        return false;
    Nest nest = {.front = attempt.front, .ir = &hoister->job->ir};
    ValueList contenders = find_contenders(nest.front);
    bool is_known = true;
    LIST_EACH (access, contenders)
        is_known = is_known && add_access(&nest, *access);
    if (!hoist_end(&attempt, is_known && require_all_apart(&nest)))
        return false;
    promise(&nest);
    guards_report(hoister->job, marker_guess(hoister->job, nest.front->checkpoint));
    return true;
}

void hoister_separate_arrays(Hoister *hoister) {
    hoist_outermost(hoister, separate);
}
