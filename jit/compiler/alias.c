/* As much alias analysis as hoisting needs; the C API does not offer LLVM's. */
#include "jit/compiler/hoist.h"

/* The TBAA tag of an access: its own type, and its offset in the outermost struct that it is in. */
typedef struct Tag {
    LLVMValueRef outer_type, type; /* NULL if it has none */
    int64_t offset;
} Tag;

static Tag tag_of(const Ir *ir, LLVMValueRef access) {
    LLVMValueRef node = LLVMGetMetadata(access, ir_metadata_kind(ir, "tbaa"));
    if (!node || ir_is_block_write(access))
        return (Tag){0};
    return (Tag){LLVMGetOperand(node, 0), LLVMGetOperand(node, 1),
                 LLVMConstIntGetSExtValue(LLVMGetOperand(node, 2))};
}

/* A scalar type is its name and its parent, up to a root with a name alone. */
static bool is_kind_of(LLVMValueRef type, LLVMValueRef ancestor) {
    while (type != ancestor && LLVMGetMDNodeNumOperands(type) > 1)
        type = LLVMGetOperand(type, 1);
    return type == ancestor;
}

static bool types_may_alias(Tag a, Tag b) {
    if (!a.type || !b.type)
        return true;
    if (a.outer_type == b.outer_type && a.outer_type != a.type)
        return a.offset == b.offset;
    return is_kind_of(a.type, b.type) || is_kind_of(b.type, a.type);
}

bool alias_same_struct(const Ir *ir, LLVMValueRef a, int64_t a_offset, LLVMValueRef b,
                       int64_t b_offset) {
    Tag first = tag_of(ir, a), second = tag_of(ir, b);
    return first.outer_type != first.type && first.outer_type == second.outer_type &&
           a_offset - first.offset == b_offset - second.offset;
}

Address alias_split(const Ir *ir, LLVMValueRef pointer) {
    Address address = {.base = pointer};
    while (ir_is_gep(address.base)) {
        Address further = address;
        ir_expand_address(ir, &further);
        if (further.indexes.count)
            break;
        address = further;
    }
    return address;
}

static bool is_variable(LLVMValueRef base) {
    return LLVMIsAAllocaInst(base) || LLVMIsAGlobalVariable(base);
}

static bool is_out_of_reach(const Job *job, LLVMValueRef object, LLVMValueRef other) {
    if (LLVMIsAGlobalVariable(object) && LLVMIsGlobalConstant(object))
        return true;
    return LLVMIsAAllocaInst(object) && (LLVMIsAArgument(other) || escape_is_private(job, object));
}

bool alias_may_write(const Job *job, LLVMValueRef write, LLVMValueRef access) {
    const Ir *ir = &job->ir;
    if (!types_may_alias(tag_of(ir, write), tag_of(ir, access)))
        return false;
    if (ir_sets_only_errno(write)) {
        Tag tag = tag_of(ir, access);
        return tag.outer_type == tag.type &&
               !is_variable(ir_address(ir, ir_accessed_address(access)).base);
    }
    Address to = ir_address(ir, ir_accessed_address(write)),
            from = ir_address(ir, ir_accessed_address(access));
    if (to.base != from.base)
        return !(is_variable(to.base) && is_variable(from.base)) &&
               !is_out_of_reach(job, to.base, from.base) &&
               !is_out_of_reach(job, from.base, to.base);
    if (to.indexes.count || from.indexes.count || ir_is_block_write(write))
        return true;
    return to.offset < from.offset + (int64_t)ir_accessed_bytes(ir, access) &&
           from.offset < to.offset + (int64_t)ir_accessed_bytes(ir, write);
}

bool alias_promised_apart(const Ir *ir, LLVMValueRef a, LLVMValueRef b) {
    LLVMValueRef avoided = LLVMGetMetadata(a, ir_metadata_kind(ir, "noalias"));
    LLVMValueRef scopes = LLVMGetMetadata(b, ir_metadata_kind(ir, "alias.scope"));
    for (unsigned i = 0; avoided && scopes && i < LLVMGetMDNodeNumOperands(avoided); i++)
        if (LLVMGetMDNodeNumOperands(scopes) == 1 &&
            LLVMGetOperand(avoided, i) == LLVMGetOperand(scopes, 0))
            return true;
    return false;
}

static bool is_same_place(const Ir *ir, LLVMValueRef a, LLVMValueRef b) {
    return ir_accessed_address(a) == ir_accessed_address(b) &&
           ir_accessed_bytes(ir, a) == ir_accessed_bytes(ir, b);
}

bool alias_stores_stand_alone(const Job *job, const Loop *loop) {
    ValueList accesses = {0};
    LIST_EACH (block, loop->blocks) {
        EACH_INSTRUCTION (value, (*block)->ref) {
            if (LLVMIsACallInst(value) && (ir_is_hint(value) || ir_call_may_write(value)))
                return false;
            if (LLVMIsALoadInst(value) || LLVMIsAStoreInst(value))
                LIST_PUSH(job->ir.arena, accesses, value);
        }
    }
    LIST_EACH (store, accesses)
        LIST_EACH (other, accesses)
            if (LLVMIsAStoreInst(*store) && !is_same_place(&job->ir, *store, *other) &&
                !alias_promised_apart(&job->ir, *store, *other) &&
                alias_may_write(job, *store, *other))
                return false;
    return true;
}
