#include "jit/cc/prepare/shells.h"

#include <string.h>

#define SHELL_ATTRIBUTE "aotjit-shell"
#define BODY_SUFFIX ".body"

/* What may be true of the whole function, and not of a body that talks to its shell. */
static const char *const PROMISES[] = {"memory",       "noreturn",      "allocsize",
                                       "allockind",    "optnone",       "nofree",
                                       "alwaysinline", "returns_twice", "speculatable"};

LLVMValueRef shells_split(const Ir *ir, LLVMValueRef shell, LLVMTypeRef result,
                          const LLVMTypeRef *more, unsigned more_count) {
    unsigned count = LLVMCountParams(shell);
    LLVMTypeRef *types = ARENA_NEW(ir->arena, LLVMTypeRef, count + more_count);
    LLVMGetParamTypes(LLVMGlobalGetValueType(shell), types);
    for (unsigned i = 0; i < more_count; i++)
        types[count + i] = more[i];
    LLVMValueRef body =
        LLVMAddFunction(ir->module, arena_printf(ir->arena, "%s" BODY_SUFFIX, ir_name(shell)),
                        LLVMFunctionType(result, types, count + more_count, false));
    LLVMSetLinkage(body, LLVMInternalLinkage);
    ir_copy_attributes_at(ir, shell, body, WHOLE_FUNCTION);
    for (size_t i = 0; i < sizeof PROMISES / sizeof *PROMISES; i++)
        ir_remove_attribute(body, PROMISES[i]);
    ir_set_text_attribute(ir, shell, SHELL_ATTRIBUTE, "true");

    for (unsigned i = 0; i < count; i++) {
        const char *name = ir_name(LLVMGetParam(shell, i));
        LLVMSetValueName2(LLVMGetParam(body, i), name, strlen(name));
        LLVMReplaceAllUsesWith(LLVMGetParam(shell, i), LLVMGetParam(body, i));
    }
    LLVMBasicBlockRef placeholder = ir_append_block(ir, body);
    for (LLVMBasicBlockRef block; (block = LLVMGetFirstBasicBlock(shell));)
        ir_move_block(block, body);
    LLVMDeleteBasicBlock(placeholder);
    LLVMPositionBuilderAtEnd(ir->builder, ir_append_block(ir, shell));
    return body;
}

LLVMValueRef shells_build_call(const Ir *ir, LLVMValueRef shell, LLVMValueRef body,
                               const LLVMValueRef *more) {
    unsigned own = LLVMCountParams(shell), count = LLVMCountParams(body);
    LLVMValueRef *arguments = ARENA_NEW(ir->arena, LLVMValueRef, count);
    for (unsigned i = 0; i < count; i++)
        arguments[i] = i < own ? LLVMGetParam(shell, i) : more[i - own];
    return LLVMBuildCall2(ir->builder, LLVMGlobalGetValueType(body), body, arguments, count, "");
}

bool shells_is_shell(LLVMValueRef function) {
    return *ir_text_attribute(function, SHELL_ATTRIBUTE);
}

const char *shells_source_name(Arena *arena, LLVMValueRef function) {
    const char *name = ir_name(function), *suffix = strstr(name, BODY_SUFFIX);
    return suffix ? arena_printf(arena, "%.*s", (int)(suffix - name), name) : name;
}
