/* The native side of the image: its tables, and each function's way in. */
#include "jit/cc/program.h"
#include "jit/frames/slots.h"

LLVMValueRef tables_define(const Ir *ir, const char *name, LLVMValueRef contents,
                           bool is_constant) {
    LLVMValueRef global = LLVMAddGlobal(ir->module, LLVMTypeOf(contents),
                                        arena_printf(ir->arena, IMAGE_PREFIX "%s", name));
    LLVMSetInitializer(global, contents);
    LLVMSetGlobalConstant(global, is_constant);
    LLVMSetVisibility(global, LLVMHiddenVisibility);
    LLVMSetAlignment(global, sizeof(Slot));
    return global;
}

static LLVMValueRef define_table(const Ir *ir, const char *name, LLVMValueRef contents,
                                 size_t length, bool is_constant) {
    LLVMValueRef table =
        tables_define(ir, arena_printf(ir->arena, IMAGE_BUILT "%s", name), contents, is_constant);
    tables_define(ir, name, table, false);
    tables_define(ir, arena_printf(ir->arena, "%s_length", name), ir_i32(ir, (Word)length), false);
    return table;
}

static void define_bytes(const Ir *ir, const char *name, const void *items, size_t item_bytes,
                         size_t length) {
    define_table(
        ir, name,
        LLVMConstStringInContext2(ir->context, length ? items : "", length * item_bytes, true),
        length, true);
}

#define DEFINE_LIST(ir, name, list)                                                                \
    define_bytes(ir, name, (list).items, sizeof *(list).items, (list).count)

static void define_text(const Ir *ir, const char *name, const char *text) {
    define_bytes(ir, name, text, 1, strlen(text) + 1);
}

static void define_values(const Ir *ir, const char *name, LLVMTypeRef type, ValueList values) {
    define_table(ir, name, LLVMConstArray2(type, values.items, values.count), values.count, true);
}

static void define_zeros(const Ir *ir, const char *name, size_t item_bytes, size_t length) {
    define_table(ir, name, LLVMConstNull(LLVMArrayType2(ir->i8, length * item_bytes)), length,
                 false);
}

void tables_build_forwarding(const Ir *ir, LLVMValueRef function, LLVMValueRef target,
                             LLVMTailCallKind kind) {
    unsigned count = LLVMCountParams(function);
    LLVMValueRef *parameters = ARENA_NEW(ir->arena, LLVMValueRef, count);
    LLVMGetParams(function, parameters);
    LLVMValueRef call = LLVMBuildCall2(ir->builder, LLVMGlobalGetValueType(function), target,
                                       parameters, count, "");
    ir_copy_abi(ir, function, call);
    /* LLVM's tail calls can overwrite a struct that is passed by value. */
    if (!ir_passes_by_value(function))
        LLVMSetTailCallKind(call, kind);
    LLVMBuildRet(ir->builder, ir_has_kind(call, LLVMVoidTypeKind) ? NULL : call);
}

/* Where the stub leads while a function has no compiled code. */
static LLVMValueRef add_interpreter_entry(const Program *program, Word index) {
    const Ir *ir = &program->ir;
    LLVMValueRef stub = program->symbols.items[index];
    LLVMTypeRef type = LLVMGlobalGetValueType(stub);
    LLVMValueRef entry = program_add_glue(program, type, stub,
                                          arena_printf(ir->arena, "%s.interpreted", ir_name(stub)));
    ir_copy_abi(ir, stub, entry);
    LLVMValueRef frame =
        ir_add_local(ir, entry, program->functions.items[index].frame_slots * sizeof(Slot));
    Word slot = 0;
    for (unsigned i = 0; i < LLVMCountParams(entry); i++) {
        slots_build_store(ir, LLVMGetParam(entry, i), frame, ir_i64(ir, slot));
        slot += slots_needed(ir, LLVMTypeOf(LLVMGetParam(entry, i)));
    }
    LLVMValueRef arguments[] = {ir_i32(ir, index), frame};
    LLVMValueRef has_run = ir_build_call(ir, "aotjit_interpret", ir->i1, arguments, 2);
    LLVMBasicBlockRef finished = ir_append_block(ir, entry), compiled = ir_append_block(ir, entry);
    LLVMBuildCondBr(ir->builder, has_run, finished, compiled);

    LLVMPositionBuilderAtEnd(ir->builder, finished);
    LLVMTypeRef result = LLVMGetReturnType(type);
    LLVMBuildRet(ir->builder, result == ir->void_type
                                  ? NULL
                                  : slots_build_load(ir, result, frame, ir_i64(ir, 0)));
    LLVMPositionBuilderAtEnd(ir->builder, compiled);
    tables_build_forwarding(ir, entry, stub, LLVMTailCallKindTail);
    return entry;
}

LLVMValueRef tables_build_entry(const Ir *ir, LLVMValueRef entries, Word index) {
    LLVMValueRef address =
        ir_build_offset(ir, entries, ir_i64(ir, (int64_t)(index * sizeof(Entry))));
    LLVMValueRef target = LLVMBuildLoad2(ir->builder, ir->pointer, address, "");
    LLVMSetOrdering(target, LLVMAtomicOrderingAcquire);
    return target;
}

/* The function keeps its symbol, and so has one address in every tier. */
static void build_stub(const Ir *ir, LLVMValueRef stub, LLVMValueRef entries, Word index) {
    ir_remove_attribute(stub, "alwaysinline");
    ir_remove_attribute(stub, "memory");
    ir_set_text_attribute(ir, stub, "frame-pointer", "");
    LLVMPositionBuilderAtEnd(ir->builder, ir_append_block(ir, stub));
    tables_build_forwarding(ir, stub, tables_build_entry(ir, entries, index),
                            LLVMTailCallKindMustTail);
}

static void define_entries(const Program *program) {
    const Ir *ir = &program->ir;
    Word count = program->functions.count;
    LLVMValueRef *entries = ARENA_NEW(ir->arena, LLVMValueRef, count);
    for (Word index = 0; index < count; index++)
        entries[index] = program->functions.items[index].native_reason == NO_INDEX
                             ? add_interpreter_entry(program, index)
                             : program->symbols.items[index];
    LLVMValueRef table =
        define_table(ir, "entries", LLVMConstArray2(ir->pointer, entries, count), count, false);
    for (Word index = 0; index < count; index++)
        if (program->functions.items[index].native_reason == NO_INDEX)
            build_stub(ir, program->symbols.items[index], table, index);
}

void tables_emit(Program *program, const char *compiler_path) {
    const Ir *ir = &program->ir;
    define_entries(program);

    IndexList symbol_names = {0};
    LIST_EACH (symbol, program->symbols)
        LIST_PUSH(ir->arena, symbol_names,
                  program_add_string(program, LLVMIsDeclaration(*symbol) ? ir_name(*symbol) : ""));
    g_autoptr(GChecksum) identity = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(identity, (const guchar *)program->bitcode->str,
                      (gssize)program->bitcode->len);
    g_checksum_update(identity, (const guchar *)program->strings->str,
                      (gssize)program->strings->len);
    /* Compiled code says which lines it and its guesses come from. */
    g_checksum_update(identity, (const guchar *)program->line_runs.items,
                      (gssize)(program->line_runs.count * sizeof(LineRun)));

    define_text(ir, "identity", g_checksum_get_string(identity));
    define_text(ir, "compiler_path", compiler_path);
    define_bytes(ir, "strings", program->strings->str, 1, program->strings->len);
    DEFINE_LIST(ir, "functions", program->functions);
    DEFINE_LIST(ir, "loops", program->loops);
    DEFINE_LIST(ir, "places", program->places);
    DEFINE_LIST(ir, "line_runs", program->line_runs);
    DEFINE_LIST(ir, "loop_lines", program->loop_lines);
    DEFINE_LIST(ir, "code", program->code);
    DEFINE_LIST(ir, "symbol_names", symbol_names);
    DEFINE_LIST(ir, "site_names", program->site_names);
    DEFINE_LIST(ir, "items", program->items);
    DEFINE_LIST(ir, "references", program->references);
    DEFINE_LIST(ir, "fixtures", program->fixtures);
    DEFINE_LIST(ir, "constant_symbols", program->constant_symbols);
    define_bytes(ir, "renumberings", NULL, sizeof(Word), 0);
    define_zeros(ir, "versions", sizeof(Version), 0);
    define_bytes(ir, "bitcode", program->bitcode->str, 1, program->bitcode->len);
    define_values(ir, "constants", ir->i64, program->constants);
    define_values(ir, "helpers", ir->pointer, program->helpers);
    define_values(ir, "symbols", ir->pointer, program->symbols);
    define_zeros(ir, "calls", sizeof(CallState), program->functions.count);
    define_zeros(ir, "loop_states", sizeof(LoopState), program->loops.count);
    define_zeros(ir, "counts", sizeof(Count), program->count_length);
    define_zeros(ir, "sites", sizeof(Site), program->site_names.count);
}
