#include "jit/compiler/reloading.h"

#include "jit/speculate/resume.h"

#include <string.h>

static const char *const INFERRED[] = {"memory",    "willreturn", "noreturn", "nofree",
                                       "nosync",    "nocapture",  "readonly", "readnone",
                                       "writeonly", "returned",   "nonnull",  "noundef"};

typedef struct Adaptation {
    const Image *image;
    Ir ir;
    Word renumbering;
} Adaptation;

static Word identity_of(const Adaptation *adaptation, Word index) {
    Word start = adaptation->renumbering;
    return start == NO_INDEX ? index : adaptation->image->renumberings[start + index];
}

static void forget_promises(LLVMValueRef function) {
    for (unsigned index = WHOLE_FUNCTION; index != LLVMCountParams(function) + 1; index++)
        for (size_t i = 0; i < sizeof INFERRED / sizeof *INFERRED; i++)
            LLVMRemoveEnumAttributeAtIndex(
                function, index, LLVMGetEnumAttributeKindForName(INFERRED[i], strlen(INFERRED[i])));
    LLVMRemoveEnumAttributeAtIndex(function, LLVMAttributeReturnIndex,
                                   LLVMGetEnumAttributeKindForName("noalias", strlen("noalias")));
}

static void adapt_symbol(const Adaptation *adaptation, LLVMValueRef symbol, Word identity) {
    const Image *image = adaptation->image;
    const char *name = arena_printf(adaptation->ir.arena, IMAGE_SYMBOL_FORMAT, identity,
                                    image_function_name(image, identity));
    LLVMSetValueName2(symbol, name, strlen(name));
    ItemKind kind = image->versions[identity].kind;
    if (kind == ITEM_VARIABLE) { /* an earlier build may have written it */
        LLVMSetGlobalConstant(symbol, false);
        LLVMSetInitializer(symbol, NULL);
        LLVMSetLinkage(symbol, LLVMExternalLinkage);
    } else if (kind != ITEM_THREAD_LOCAL && LLVMIsAFunction(symbol)) {
        forget_promises(symbol);
        EACH_USE (use, symbol)
            if (ir_callee(LLVMGetUser(use)) == symbol)
                ir_remove_attribute(LLVMGetUser(use), "memory");
    }
}

/* All lose their names first, since one may need the name that another has. */
static void adapt_symbols(const Adaptation *adaptation) {
    const Ir *ir = &adaptation->ir;
    ValueList symbols = {0};
    EACH_FUNCTION (function, ir->module)
        LIST_PUSH(ir->arena, symbols, function);
    for (LLVMValueRef each = LLVMGetFirstGlobal(ir->module); each; each = LLVMGetNextGlobal(each))
        LIST_PUSH(ir->arena, symbols, each);
    Word *indexes = ARENA_NEW(ir->arena, Word, symbols.count);
    for (uint32_t i = 0; i < symbols.count; i++) {
        indexes[i] = image_symbol_index(ir_name(symbols.items[i]));
        if (indexes[i] != NO_INDEX)
            LLVMSetValueName2(symbols.items[i], "", 0);
    }
    for (uint32_t i = 0; i < symbols.count; i++)
        if (indexes[i] != NO_INDEX)
            adapt_symbol(adaptation, symbols.items[i], identity_of(adaptation, indexes[i]));
}

static void adapt_instruction(const Adaptation *adaptation, LLVMValueRef value) {
    const Ir *ir = &adaptation->ir;
    /* A variable that no pointer reached has a type of its own, but an edit may take its address.
     */
    if (ir_is_plain_access(value) &&
        LLVMIsAGlobalVariable(ir_address(ir, ir_accessed_address(value)).base))
        LLVMSetMetadata(value, ir_metadata_kind(ir, "tbaa"), NULL);
    if (!ir_is_indirect_call(value))
        return;
    unsigned kind = ir_metadata_kind(ir, CANDIDATES_METADATA);
    LLVMValueRef candidates = LLVMGetMetadata(value, kind);
    LLVMSetMetadata(value, kind, NULL);
    for (unsigned i = 0; candidates && i < LLVMGetMDNodeNumOperands(candidates); i++) {
        Word index = (Word)LLVMConstIntGetZExtValue(LLVMGetOperand(candidates, i));
        ir_append_metadata(ir, value, CANDIDATES_METADATA,
                           LLVMValueAsMetadata(ir_i32(ir, identity_of(adaptation, index))));
    }
}

void reloading_adapt(const Image *image, Word function, LLVMModuleRef module) {
    Arena arena = {0};
    Adaptation adaptation = {image, ir_open(&arena, module), image->versions[function].renumbering};
    adapt_symbols(&adaptation);
    LLVMValueRef body = LLVMGetNamedFunction(module, IMAGE_BODY_NAME);
    forget_promises(body);
    EACH_BLOCK (block, body)
        EACH_INSTRUCTION (value, block)
            adapt_instruction(&adaptation, value);
    LLVMDisposeBuilder(adaptation.ir.builder);
    arena_clear(&arena);
}

static bool has_bound_callee(const Call *call) {
    LIST_EACH (callee, call->callees)
        if ((*callee)->code)
            return true;
    return false;
}

void reloading_check_calls(const Source *source, const Calls *calls) {
    const Ir *ir = source->ir;
    Word root = source->job->request->function;
    size_t offset = root * sizeof(Version) + offsetof(Version, epoch);
    LIST_EACH (call, calls->all) {
        if (!has_bound_callee(call))
            continue;
        ir_build_before(ir, call->call);
        LLVMValueRef place = ir_build_offset(ir, ir_external(ir, IMAGE_PREFIX "versions"),
                                             ir_i64(ir, (int64_t)offset));
        LLVMValueRef epoch = LLVMBuildLoad2(ir->builder, ir->i32, place, "");
        LLVMSetVolatile(epoch, true);
        LLVMValueRef expected = ir_i32(ir, RELAXED_LOAD(source->job->image->versions[root].epoch));
        resume_unless(source, call->node,
                      LLVMBuildICmp(ir->builder, LLVMIntEQ, epoch, expected, ""));
    }
}
