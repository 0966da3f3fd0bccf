#include "jit/cc/prepare/variables.h"

#include <glib.h>
#include <string.h>

/* Ends a description, since LLVM adds to a name that it has twice. */
#define END ";"

enum { DEEPEST_PATH = 4 };

/* clang keeps a parameter in NAME.addr. */
static void append_name(GString *text, LLVMValueRef value) {
    const char *name = ir_name(value);
    if (LLVMIsAGlobalValue(value) && strchr(name, '.')) /* FUNCTION.NAME is a static local */
        name = g_ascii_isdigit(strchr(name, '.')[1]) ? name : strchr(name, '.') + 1;
    g_string_append_len(text, name, (gssize)strcspn(name, "."));
}

/* LLVM numbers a name that a function has already, so `width3` after `width` is taken for that. */
static void append_unnumbered(GString *text, LLVMValueRef value, GHashTable *names) {
    gsize start = text->len;
    append_name(text, value);
    for (gsize length = text->len; length > start + 1 && g_ascii_isdigit(text->str[length - 1]);) {
        g_autofree char *stem = g_strndup(text->str + start, --length - start);
        if (g_hash_table_contains(names, stem)) {
            g_string_truncate(text, length);
            return;
        }
    }
}

static bool is_field(LLVMValueRef address) {
    enum { BASE_ZERO_AND_FIELD = 3 }; /* an element of an array of structs has no zero */
    return LLVMIsAGetElementPtrInst(address) && *ir_name(address) &&
           ir_operand_count(address) == BASE_ZERO_AND_FIELD &&
           LLVMGetTypeKind(LLVMGetGEPSourceElementType(address)) == LLVMStructTypeKind;
}

/* Appends the object at `address` as C, or nothing if it is more than variables, fields and
 * elements. */
static bool append_path(GString *text, LLVMValueRef address, GHashTable *names, unsigned depth) {
    if (LLVMIsAGlobalVariable(address)) {
        append_name(text, address);
    } else if (LLVMIsAAllocaInst(address) && *ir_name(address)) {
        append_unnumbered(text, address, names);
    } else if (is_field(address) && depth) {
        LLVMValueRef base = LLVMGetOperand(address, 0);
        bool is_pointer = LLVMIsALoadInst(base);
        if (append_path(text, is_pointer ? LLVMGetOperand(base, 0) : base, names, depth - 1))
            g_string_append(text, is_pointer ? "->" : ".");
        append_unnumbered(text, address, names);
    } else if (LLVMIsAGetElementPtrInst(address) && depth) {
        LLVMValueRef base = LLVMGetOperand(address, 0);
        if (!append_path(text, LLVMIsALoadInst(base) ? LLVMGetOperand(base, 0) : base, names,
                         depth - 1))
            return false;
        g_string_append(text, "[]");
    } else {
        return false;
    }
    return true;
}

static void set_name(LLVMValueRef value, const char *kind, LLVMValueRef address,
                     GHashTable *names) {
    g_autoptr(GString) text = g_string_new(kind);
    append_path(text, address, names, DEEPEST_PATH);
    g_string_append(text, END);
    LLVMSetValueName2(value, text->str, text->len);
}

/* Loads have no name yet. Other values get that of the first variable that they are put in. */
static void name_value(LLVMValueRef instruction, GHashTable *names) {
    if (LLVMIsALoadInst(instruction) && is_field(LLVMGetOperand(instruction, 0))) {
        set_name(instruction, "field ", LLVMGetOperand(instruction, 0), names);
    } else if (LLVMIsAStoreInst(instruction) && LLVMIsAAllocaInst(LLVMGetOperand(instruction, 1))) {
        LLVMValueRef value = LLVMGetOperand(instruction, 0), local = LLVMGetOperand(instruction, 1);
        bool is_named = strstr(ir_name(value), END) || !*ir_name(local) ||
                        g_str_equal(ir_name(local), "retval");
        if (LLVMIsAInstruction(value) && ir_integer_bits(value) && !is_named)
            set_name(value, "variable ", local, names);
    }
}

void variables_name(const Ir *ir) {
    EACH_FUNCTION (function, ir->module) {
        g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
        EACH_BLOCK (block, function) {
            EACH_INSTRUCTION (instruction, block) {
                if (LLVMIsAAllocaInst(instruction) || is_field(instruction))
                    g_hash_table_add(names, (char *)ir_name(instruction));
                name_value(instruction, names);
            }
        }
    }
}

const char *variables_describe(const Ir *ir, LLVMValueRef value) {
    const char *name = ir_name(value), *end = strstr(name, END);
    return end ? arena_printf(ir->arena, "%.*s", (int)(end - name), name) : NULL;
}
