#include "jit/cc/prepare/library.h"

#include "jit/cc/prepare/floats.h"
#include "jit/cc/prepare/names.h"
#include "jit/cc/prepare/walk.h"

static const char EXACT[] = "sqrt fabs copysign floor ceil trunc round roundeven rint nearbyint";
/* C fixes only the sign of their result. glibc gives a difference, and LLVM -1 or 1. */
static const char COMPARISONS[] = "memcmp strcmp strncmp";

enum { DEEPEST_USE = 4 };

static bool deals_in_floats(LLVMValueRef function) {
    for (unsigned i = 0; i < LLVMCountParams(function); i++)
        if (floats_are_in(LLVMTypeOf(LLVMGetParam(function, i))))
            return true;
    return floats_are_in(LLVMGetReturnType(LLVMGlobalGetValueType(function)));
}

bool library_is_inexact(LLVMValueRef function) {
    return LLVMIsDeclaration(function) && !LLVMGetIntrinsicID(function) &&
           deals_in_floats(function) && !names_include_any_precision(EXACT, ir_name(function));
}

void library_merge_declarations(const Ir *ir) {
    EACH_FUNCTION (function, ir->module)
        if (LLVMIsDeclaration(function) && !LLVMGetIntrinsicID(function) &&
            deals_in_floats(function))
            ir_remove_attribute(function, "memory");
}

/* LLVM folds a call of `sqrt` by its name alone, even if that is a static function. */
void library_disown_namesakes(const Ir *ir) {
    EACH_FUNCTION (function, ir->module)
        if (!LLVMIsDeclaration(function) && deals_in_floats(function))
            ir_add_attribute(ir, function, "nobuiltin", 0);
}

static bool only_sign_matters(LLVMValueRef value, unsigned depth);

static bool callers_see_only_sign(LLVMValueRef function, unsigned depth) {
    if (LLVMGetLinkage(function) != LLVMInternalLinkage || !ir_is_only_called(function))
        return false;
    EACH_USE (use, function)
        if (!only_sign_matters(LLVMGetUser(use), depth))
            return false;
    return true;
}

static bool sees_only_sign(LLVMValueRef user, unsigned depth) {
    if (LLVMIsAICmpInst(user))
        return LLVMIsNull(LLVMGetOperand(user, 0)) || LLVMIsNull(LLVMGetOperand(user, 1));
    if (LLVMIsAReturnInst(user))
        return callers_see_only_sign(ir_function_of(user), depth);
    return (LLVMIsAPHINode(user) || LLVMIsASelectInst(user) || LLVMIsASExtInst(user)) &&
           only_sign_matters(user, depth);
}

static bool only_sign_matters(LLVMValueRef value, unsigned depth) {
    EACH_USE (use, value)
        if (!depth || !sees_only_sign(LLVMGetUser(use), depth - 1))
            return false;
    return true;
}

/* The ban is on the declaration, so that it also covers a call through a pointer that becomes
 * known. `builtin` lifts it from one call. */
void library_forbid_rewrites(const Ir *ir) {
    EACH_FUNCTION (function, ir->module) {
        bool compares =
            LLVMIsDeclaration(function) && names_include(COMPARISONS, ir_name(function));
        if (!compares && !library_is_inexact(function))
            continue;
        ir_add_attribute(ir, function, "nobuiltin", 0);
        ValueList calls = walk_calls_of(ir->arena, function);
        LIST_EACH (call, calls) {
            bool is_harmless = compares ? only_sign_matters(*call, DEEPEST_USE)
                                        : floats_allow(*call, LLVMFastMathApproxFunc);
            if (is_harmless && !ir_attribute(*call, WHOLE_FUNCTION, "nobuiltin"))
                ir_add_attribute(ir, *call, "builtin", 0);
        }
    }
}
