#include "jit/cc/program.h"

void program_open(Program *program, Arena *arena, LLVMModuleRef module) {
    *program = (Program){
        .ir = ir_open(arena, module),
        .shared_helpers =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
        .strings = g_string_new(NULL),
        .bitcode = g_string_new(NULL),
    };
}

void program_close(Program *program) {
    g_hash_table_unref(program->shared_helpers);
    g_string_free(program->strings, TRUE);
    g_string_free(program->bitcode, TRUE);
    ir_close(&program->ir);
}

Word program_add_string(Program *program, const char *text) {
    Word start = (Word)program->strings->len;
    g_string_append_c(g_string_append(program->strings, text), '\0');
    return start;
}

Word program_symbol(Program *program, LLVMValueRef global) {
    if (map_get(&program->symbol_indexes, global) == NO_INDEX) {
        map_put(program->ir.arena, &program->symbol_indexes, global, program->symbols.count);
        LIST_PUSH(program->ir.arena, program->symbols, global);
    }
    return map_get(&program->symbol_indexes, global);
}

Word program_function(const Program *program, LLVMValueRef value) {
    Word index = value ? map_get(&program->symbol_indexes, value) : NO_INDEX;
    return index < program->functions.count ? index : NO_INDEX;
}

Word program_add_counts(Program *program, Word length) {
    program->count_length += length;
    return program->count_length - length;
}

LLVMValueRef program_add_glue(const Program *program, LLVMTypeRef type, LLVMValueRef model,
                              const char *name) {
    static const char *const inherited[] = {"target-cpu", "target-features",
                                            "min-legal-vector-width"};
    const Ir *ir = &program->ir;
    LLVMValueRef glue = LLVMAddFunction(ir->module, name, type);
    LLVMSetLinkage(glue, LLVMInternalLinkage);
    for (size_t i = 0; i < G_N_ELEMENTS(inherited); i++)
        ir_set_text_attribute(ir, glue, inherited[i], ir_text_attribute(model, inherited[i]));
    if (ir_attribute(model, WHOLE_FUNCTION, "strictfp"))
        ir_add_attribute(ir, glue, "strictfp", 0);
    LLVMPositionBuilderAtEnd(ir->builder, ir_append_block(ir, glue));
    return glue;
}
