/* Attributes, of functions and calls alike. */
#include "jit/ir/ir.h"

#include <string.h>

static const uint64_t WRITE_BITS = 0xaaaaaaaa;

static unsigned kind_of(const char *name) {
    return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

static unsigned parameter_count(LLVMValueRef holder) {
    return LLVMIsAFunction(holder) ? LLVMCountParams(holder) : LLVMGetNumArgOperands(holder);
}

static void add_at(LLVMValueRef holder, LLVMAttributeIndex index, LLVMAttributeRef attribute) {
    if (LLVMIsAFunction(holder))
        LLVMAddAttributeAtIndex(holder, index, attribute);
    else
        LLVMAddCallSiteAttribute(holder, index, attribute);
}

AttributeList ir_attributes(Arena *arena, LLVMValueRef holder, LLVMAttributeIndex index) {
    bool is_function = LLVMIsAFunction(holder);
    unsigned count = is_function ? LLVMGetAttributeCountAtIndex(holder, index)
                                 : LLVMGetCallSiteAttributeCount(holder, index);
    AttributeList list = {ARENA_NEW(arena, LLVMAttributeRef, count), count, count};
    if (is_function)
        LLVMGetAttributesAtIndex(holder, index, list.items);
    else
        LLVMGetCallSiteAttributes(holder, index, list.items);
    return list;
}

LLVMAttributeRef ir_attribute(LLVMValueRef holder, LLVMAttributeIndex index, const char *name) {
    return LLVMIsAFunction(holder) ? LLVMGetEnumAttributeAtIndex(holder, index, kind_of(name))
                                   : LLVMGetCallSiteEnumAttribute(holder, index, kind_of(name));
}

void ir_add_attribute(const Ir *ir, LLVMValueRef holder, const char *name, uint64_t value) {
    add_at(holder, WHOLE_FUNCTION, LLVMCreateEnumAttribute(ir->context, kind_of(name), value));
}

void ir_promise_pure(const Ir *ir, LLVMValueRef function) {
    ir_add_attribute(ir, function, "memory", 0);
    ir_add_attribute(ir, function, "nounwind", 0);
    ir_add_attribute(ir, function, "willreturn", 0);
    ir_add_attribute(ir, function, "speculatable", 0);
}

void ir_remove_attribute(LLVMValueRef holder, const char *name) {
    if (LLVMIsAFunction(holder))
        LLVMRemoveEnumAttributeAtIndex(holder, WHOLE_FUNCTION, kind_of(name));
    else
        LLVMRemoveCallSiteEnumAttribute(holder, WHOLE_FUNCTION, kind_of(name));
}

void ir_drop_lapsing_promises(LLVMValueRef function) {
    if (ir_attribute(function, WHOLE_FUNCTION, "nofree"))
        return;
    for (unsigned index = LLVMCountParams(function); index > 0; index--)
        LLVMRemoveEnumAttributeAtIndex(function, index, kind_of("dereferenceable"));
}

const char *ir_text_attribute(LLVMValueRef function, const char *name) {
    LLVMAttributeRef attribute =
        LLVMGetStringAttributeAtIndex(function, WHOLE_FUNCTION, name, (unsigned)strlen(name));
    unsigned length = 0;
    const char *text = attribute ? LLVMGetStringAttributeValue(attribute, &length) : NULL;
    return length ? text : "";
}

void ir_set_text_attribute(const Ir *ir, LLVMValueRef function, const char *name,
                           const char *text) {
    unsigned length = (unsigned)strlen(name);
    if (*text)
        add_at(function, WHOLE_FUNCTION,
               LLVMCreateStringAttribute(ir->context, name, length, text, (unsigned)strlen(text)));
    else
        LLVMRemoveStringAttributeAtIndex(function, WHOLE_FUNCTION, name, length);
}

void ir_copy_attributes_at(const Ir *ir, LLVMValueRef from, LLVMValueRef to,
                           LLVMAttributeIndex index) {
    AttributeList attributes = ir_attributes(ir->arena, from, index);
    LIST_EACH (attribute, attributes)
        add_at(to, index, *attribute);
}

void ir_copy_abi(const Ir *ir, LLVMValueRef from, LLVMValueRef to) {
    unsigned convention =
        LLVMIsAFunction(from) ? LLVMGetFunctionCallConv(from) : LLVMGetInstructionCallConv(from);
    if (LLVMIsAFunction(to))
        LLVMSetFunctionCallConv(to, convention);
    else
        LLVMSetInstructionCallConv(to, convention);
    for (unsigned index = LLVMAttributeReturnIndex; index <= parameter_count(from); index++)
        ir_copy_attributes_at(ir, from, to, index);
}

uint64_t ir_by_value_bytes(const Ir *ir, LLVMValueRef holder) {
    uint64_t bytes = 0;
    for (unsigned index = parameter_count(holder); index > 0; index--) {
        LLVMAttributeRef attribute = ir_attribute(holder, index, "byval");
        bytes +=
            attribute ? LLVMABISizeOfType(ir->layout, LLVMGetTypeAttributeValue(attribute)) : 0;
    }
    return bytes;
}

bool ir_passes_by_value(LLVMValueRef holder) {
    unsigned count = parameter_count(holder);
    for (unsigned index = 1; index <= count; index++)
        if (ir_attribute(holder, index, "byval"))
            return true;
    return false;
}

static uint64_t memory_effects(LLVMValueRef holder) {
    LLVMAttributeRef effects = holder ? ir_attribute(holder, WHOLE_FUNCTION, "memory") : NULL;
    return effects ? LLVMGetEnumAttributeValue(effects) : UINT64_MAX;
}

bool ir_only_writes(LLVMValueRef function) {
    return memory_effects(function) && !(memory_effects(function) & ~WRITE_BITS);
}

bool ir_call_may_write(LLVMValueRef call) {
    return memory_effects(call) & memory_effects(ir_callee(call)) & WRITE_BITS &
           ~(uint64_t)MEMORY_ONLY_INACCESSIBLE;
}

bool ir_sets_only_errno(LLVMValueRef value) {
    return ir_callee(value) && *ir_text_attribute(ir_callee(value), ONLY_ERRNO);
}
