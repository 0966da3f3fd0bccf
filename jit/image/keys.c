#include "jit/image/keys.h"

#include "jit/common/training.h"
#include "jit/frames/body.h"

#include <glib.h>

/* Any other constant, such as a line number or a field's offset, may change with an edit elsewhere.
 */
static bool constants_matter(LLVMValueRef instruction) {
    return LLVMIsABinaryOperator(instruction) || LLVMIsAICmpInst(instruction) ||
           LLVMIsASwitchInst(instruction);
}

static uint64_t operand_shape(const Body *body, LLVMValueRef instruction, LLVMValueRef operand) {
    if (LLVMValueIsBasicBlock(operand))
        return cfg_block(&body->cfg, LLVMValueAsBasicBlock(operand))->order;
    if (LLVMIsAConstantInt(operand) && ir_integer_bits(operand) <= 64 &&
        constants_matter(instruction))
        return LLVMConstIntGetZExtValue(operand);
    return body_index(body, operand);
}

static uint64_t fingerprint(LLVMValueRef function) {
    Arena arena = {0};
    Body body = body_number(&arena, function);
    LIST(uint64_t) words = {0};
    LIST_EACH (node, body.nodes) {
        LLVMValueRef value = node->value;
        LIST_PUSH(&arena, words, ir_opcode(value));
        LIST_PUSH(&arena, words, ir_integer_bits(value));
        if (LLVMIsAICmpInst(value))
            LIST_PUSH(&arena, words, LLVMGetICmpPredicate(value));
        /* A phi's order follows that of the uses of its block, which linking can change. */
        bool has_operands = LLVMIsAInstruction(value) && !LLVMIsAPHINode(value);
        for (unsigned i = 0; has_operands && i < ir_operand_count(value); i++)
            LIST_PUSH(&arena, words, operand_shape(&body, value, LLVMGetOperand(value, i)));
    }
    uint64_t hash = profile_checksum((const char *)words.items, words.count * sizeof(uint64_t));
    arena_clear(&arena);
    return hash;
}

/* Linking numbers a static whose name is taken, and that number depends on the other files. */
static char *source_name(LLVMValueRef function) {
    g_autofree char *name = g_strndup(ir_name(function), strcspn(ir_name(function), "."));
    return g_uri_escape_string(name, NULL, FALSE);
}

KeyedList keys_list(const Ir *ir) {
    KeyedList list = {0};
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_FUNCTION (function, ir->module) {
        if (LLVMIsDeclaration(function))
            continue;
        g_autofree char *name = source_name(function);
        unsigned long long hash = fingerprint(function);
        char *key = NULL;
        for (unsigned twin = 0; !key || g_hash_table_contains(taken, key); twin++)
            key = arena_printf(ir->arena, "%s/%016llx/%u", name, hash, twin);
        g_hash_table_add(taken, key);
        LIST_PUSH(ir->arena, list, (Keyed){function, key});
    }
    return list;
}

uint32_t keys_outcomes(LLVMValueRef node) {
    if (ir_is_indirect_call(node))
        return OUTCOMES_OF_INDIRECT_CALL;
    return LLVMIsACallInst(node) ? 1 : ir_outcome_count(node);
}

static void define(const Ir *ir, const char *name, const void *bytes, size_t length) {
    LLVMValueRef table =
        ir_add_constant(ir, bytes, length, arena_printf(ir->arena, IMAGE_PREFIX "%s", name));
    LLVMSetLinkage(table, LLVMExternalLinkage);
    LLVMSetVisibility(table, LLVMHiddenVisibility);
}

void keys_emit_tables(const Ir *ir, bool was_optimised) {
    KeyedList functions = keys_list(ir);
    LIST(FunctionKey) keys = {0};
    IndexList outcomes = {0};
    g_autoptr(GString) strings = g_string_new(NULL);
    LIST_EACH (keyed, functions) {
        Arena arena = {0};
        Body body = body_number(&arena, keyed->function);
        LIST_PUSH(ir->arena, keys,
                  (FunctionKey){(Word)strings->len, outcomes.count, body.nodes.count});
        g_string_append_c(g_string_append(strings, keyed->key), '\0');
        LIST_EACH (node, body.nodes)
            LIST_PUSH(ir->arena, outcomes, keys_outcomes(node->value));
        arena_clear(&arena);
    }
    define(ir, "keys", keys.items, keys.count * sizeof(FunctionKey));
    define(ir, "key_strings", strings->str, strings->len);
    define(ir, "node_outcomes", outcomes.items, outcomes.count * sizeof(Word));
    define(ir, "was_optimised", &(Word){was_optimised}, sizeof(Word));
}
