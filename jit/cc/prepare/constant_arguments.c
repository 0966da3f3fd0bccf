#include "jit/cc/prepare/constant_arguments.h"

#include "jit/cc/prepare/arithmetic.h"
#include "jit/cc/prepare/library.h"
#include "jit/cc/prepare/obstacle.h"
#include "jit/cc/prepare/walk.h"
#include "jit/common/image.h"

#include <string.h>

enum {
    DEEPEST_INLINING = 8,
    DEEPEST_EXPRESSION = 6,
    /* In instructions, before tidying. */
    LARGEST_PLAIN_CALLEE = 60,
    LARGEST_INLINE_CALLEE = 400,
    /* The caller may be recursive, and would hold them at every level. */
    MOST_LOCAL_BYTES = 128,
};

typedef struct Search {
    const Ir *ir;
    ValueList parameters; /* those on which an answer depends */
    IndexMap seen;
} Search;

static bool folds_with_its_operands(LLVMValueRef value) {
    return ir_is_arithmetic(value) || ir_opcode(value) == LLVMFNeg || ir_calls(value, "strlen");
}

/* Adds the parameters that `value` is computed from. False if it needs more than them. */
static bool find_sources(const Ir *ir, LLVMValueRef value, unsigned depth, ValueList *sources) {
    if (LLVMIsAArgument(value))
        LIST_PUSH(ir->arena, *sources, value);
    if (!LLVMIsAInstruction(value))
        return true;
    if (!depth || !folds_with_its_operands(value))
        return false;
    for (unsigned i = 0; i < ir_operand_count(value); i++)
        if (!find_sources(ir, LLVMGetOperand(value, i), depth - 1, sources))
            return false;
    return true;
}

/* Whether `value` is a constant already. If parameters could make it one, they are searched next.
 */
static bool want_constant(Search *search, LLVMValueRef value) {
    ValueList sources = {0};
    if (!find_sources(search->ir, value, DEEPEST_EXPRESSION, &sources))
        return false;
    LIST_EACH (source, sources) {
        if (map_get(&search->seen, *source) != NO_INDEX)
            continue;
        map_put(search->ir->arena, &search->seen, *source, 0);
        LIST_PUSH(search->ir->arena, search->parameters, *source);
    }
    return !sources.count;
}

/* Each of these is decided by its last argument, as pow is. */
static bool is_question(LLVMValueRef function) {
    static const char constant_test[] = "llvm.is.constant";
    return LLVMCountParams(function) &&
           (strncmp(ir_name(function), constant_test, strlen(constant_test)) == 0 ||
            arithmetic_is_libm_intrinsic(function) || library_is_inexact(function));
}

/* Folding pow changes its result. Linking has hidden whether a function was in its caller's file,
 * where other compilers would inline it, unless it is declared `inline`. */
static bool others_would_fold(LLVMValueRef call) {
    return !arithmetic_is_power(ir_callee(call)) ||
           ir_attribute(ir_function_of(call), WHOLE_FUNCTION, "inlinehint");
}

static bool is_worth_inlining(const Ir *ir, LLVMValueRef function) {
    uint64_t size = 0, local_bytes = 0;
    EACH_BLOCK (block, function) {
        EACH_INSTRUCTION (instruction, block) {
            size++;
            if (ir_moves_stack(instruction))
                return false;
            if (ir_is_local(instruction))
                local_bytes += LLVMABISizeOfType(ir->layout, LLVMGetAllocatedType(instruction)) *
                               LLVMConstIntGetZExtValue(LLVMGetOperand(instruction, 0));
        }
    }
    bool is_inline = ir_attribute(function, WHOLE_FUNCTION, "inlinehint");
    return size <= (is_inline ? LARGEST_INLINE_CALLEE : LARGEST_PLAIN_CALLEE) &&
           local_bytes <= MOST_LOCAL_BYTES && !ir_attribute(function, WHOLE_FUNCTION, "noinline") &&
           !obstacle_find(function);
}

static bool can_inline(LLVMValueRef call) {
    LLVMValueRef caller = ir_function_of(call), callee = ir_callee(call);
    return caller != callee && !ir_attribute(call, WHOLE_FUNCTION, "alwaysinline") &&
           strcmp(ir_text_attribute(caller, "target-features"),
                  ir_text_attribute(callee, "target-features")) == 0;
}

/* Returns whether it has marked any. */
static bool mark_calls(const Ir *ir) {
    Search search = {.ir = ir};
    EACH_FUNCTION (function, ir->module) {
        ValueList calls =
            is_question(function) ? walk_calls_of(ir->arena, function) : (ValueList){0};
        LIST_EACH (call, calls)
            if (others_would_fold(*call))
                want_constant(&search, LLVMGetOperand(*call, LLVMCountParams(function) - 1));
    }
    bool has_marked = false;
    for (uint32_t next = 0; next < search.parameters.count; next++) {
        LLVMValueRef parameter = search.parameters.items[next];
        if (!is_worth_inlining(ir, LLVMGetParamParent(parameter)))
            continue;
        ValueList calls = walk_calls_of(ir->arena, LLVMGetParamParent(parameter));
        LIST_EACH (call, calls) {
            if (can_inline(*call) &&
                want_constant(&search, LLVMGetOperand(*call, walk_position_of(parameter)))) {
                ir_add_attribute(ir, *call, "alwaysinline", 0);
                has_marked = true;
            }
        }
    }
    return has_marked;
}

const char *constant_arguments_inline(const Ir *ir) {
    const char *error = NULL;
    for (int depth = 0; !error && depth < DEEPEST_INLINING && mark_calls(ir); depth++)
        error = ir_run_passes(ir, "always-inline", NULL);
    return error;
}
