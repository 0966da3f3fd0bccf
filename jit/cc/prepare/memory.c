#include "jit/cc/prepare/memory.h"

#include "jit/cc/prepare/walk.h"

/* A larger array of zeros stays a variable, since a constant takes room in the executable. */
enum { MOST_CONSTANT_ZERO_BYTES = 4096 };

/* False if the address is used for anything else. */
static bool collect_accesses(const Ir *ir, LLVMValueRef address, ValueList *accesses) {
    EACH_USE (use, address) {
        LLVMValueRef user = LLVMGetUser(use);
        if (ir_is_plain_access(user) && ir_accessed_value(user) != address)
            LIST_PUSH(ir->arena, *accesses, user);
        else if (!ir_is_gep(user) || !collect_accesses(ir, user, accesses))
            return false;
    }
    return true;
}

/* For alias analysis: a kind of `parent`, or a struct with that as its one member. */
static LLVMMetadataRef alias_type(const Ir *ir, const char *name, LLVMMetadataRef parent) {
    LLVMMetadataRef items[] = {ir_metadata_text(ir, name), parent,
                               LLVMValueAsMetadata(ir_i64(ir, 0))};
    return LLVMMDNodeInContext2(ir->context, items, parent ? 3 : 1);
}

static LLVMMetadataRef alias_root(const Ir *ir) {
    return alias_type(ir, "Simple C/C++ TBAA", NULL);
}

static LLVMValueRef alias_tag(const Ir *ir, LLVMMetadataRef outer_type, LLVMMetadataRef type) {
    LLVMMetadataRef items[] = {outer_type, type, LLVMValueAsMetadata(ir_i64(ir, 0))};
    return LLVMMetadataAsValue(ir->context, LLVMMDNodeInContext2(ir->context, items, 3));
}

/* The tag of a type that is related to no other, not even to char. */
static LLVMValueRef unique_type_tag(const Ir *ir, LLVMValueRef global) {
    LLVMMetadataRef type =
        alias_type(ir, arena_printf(ir->arena, "global %s", ir_name(global)), alias_root(ir));
    return alias_tag(ir, type, type);
}

/* LLVM knows that libm's functions only write, but not where. errno is an int that is a member of
 * none of the program's structs. */
static void describe_library_function(const Ir *ir, LLVMValueRef function) {
    if (LLVMGetIntrinsicID(function) || !ir_only_writes(function))
        return;
    LLVMMetadataRef integer =
        alias_type(ir, "int", alias_type(ir, "omnipotent char", alias_root(ir)));
    LLVMValueRef tag = alias_tag(ir, alias_type(ir, "errno's place", integer), integer);
    EACH_USE (use, function) {
        LLVMValueRef call = LLVMGetUser(use);
        if (ir_callee(call) != function || ir_takes_pointer(call))
            continue;
        ir_set_text_attribute(ir, function, ONLY_ERRNO, "true");
        LLVMSetMetadata(call, ir_metadata_kind(ir, "tbaa"), tag);
    }
}

static bool holds_structs(LLVMValueRef global) {
    LLVMTypeRef type = LLVMGlobalGetValueType(global);
    while (LLVMGetTypeKind(type) == LLVMArrayTypeKind)
        type = LLVMGetElementType(type);
    return LLVMGetTypeKind(type) == LLVMStructTypeKind;
}

static bool is_many_zeros(const Ir *ir, LLVMValueRef contents) {
    return LLVMIsNull(contents) &&
           LLVMABISizeOfType(ir->layout, LLVMTypeOf(contents)) > MOST_CONSTANT_ZERO_BYTES;
}

/* An alias, a `used` attribute and a mention in assembly each count as taking the address. Structs
 * keep their own tags, which tell their fields apart. */
static void describe_variable(const Ir *ir, LLVMValueRef global) {
    ValueList accesses = {0};
    if (LLVMGetLinkage(global) != LLVMInternalLinkage || LLVMGetSection(global) ||
        !collect_accesses(ir, global, &accesses))
        return;
    LLVMValueRef tag = holds_structs(global) ? NULL : unique_type_tag(ir, global);
    bool is_written = false;
    LIST_EACH (access, accesses) {
        is_written |= LLVMIsAStoreInst(*access) != NULL;
        if (tag)
            LLVMSetMetadata(*access, ir_metadata_kind(ir, "tbaa"), tag);
    }
    if (!is_written && !is_many_zeros(ir, LLVMGetInitializer(global)))
        LLVMSetGlobalConstant(global, true);
}

void memory_describe_variables(const Ir *ir) {
    EACH_VARIABLE (global, ir->module)
        describe_variable(ir, global);
}

void memory_describe_library(const Ir *ir) {
    EACH_FUNCTION (function, ir->module)
        if (LLVMIsDeclaration(function))
            describe_library_function(ir, function);
}

/* A library function whose effects LLVM knows is none of those that synchronise. */
void memory_trust_library(const Ir *ir) {
    EACH_FUNCTION (function, ir->module)
        if (LLVMIsDeclaration(function) && !LLVMGetIntrinsicID(function) &&
            ir_attribute(function, WHOLE_FUNCTION, "memory"))
            ir_add_attribute(ir, function, "nosync", 0);
}

void memory_respect_synchronisation(const Ir *ir) {
    EACH_FUNCTION (function, ir->module)
        if (!LLVMIsDeclaration(function) && !ir_attribute(function, WHOLE_FUNCTION, "nosync"))
            ir_remove_attribute(function, "memory");
}

void memory_protect_errno(const Ir *ir) {
    LLVMValueRef locator = LLVMGetNamedFunction(ir->module, "__errno_location");
    if (!locator)
        return;
    EACH_USE (call, locator)
        EACH_USE (access, LLVMGetUser(call))
            if (LLVMIsALoadInst(LLVMGetUser(access)))
                LLVMSetVolatile(LLVMGetUser(access), true);
}
