#include "jit/cc/prepare/assembly.h"

#include "jit/cc/prepare/machine.h"
#include "jit/cc/prepare/obstacle.h"
#include "jit/cc/prepare/walk.h"
#include "jit/common/image.h"

#include <glib.h>
#include <llvm-c/Object.h>

/* LLVM's own list of what must stay, to which clang adds whatever is declared `used`. */
static const char USED_LIST[] = "llvm.compiler.used";
static const char PROBE_NAME[] = ".probe";

static const char *text_of(LLVMValueRef call) {
    size_t length;
    return LLVMGetInlineAsmAsmString(LLVMGetCalledValue(call), &length);
}

static char *all_text(const Ir *ir) {
    size_t length;
    GString *text = g_string_new(LLVMGetModuleInlineAsm(ir->module, &length));
    ValueList calls = walk_assembly(ir);
    LIST_EACH (call, calls)
        g_string_append_printf(text, "\n%s", text_of(*call));
    return g_string_free(text, FALSE);
}

static bool matches(const char *text, const char *pattern) {
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

bool assembly_matches(const Ir *ir, const char *pattern) {
    g_autofree char *text = all_text(ir);
    return matches(text, pattern);
}

static LLVMValueRef find_definition(const Ir *ir, const char *name) {
    LLVMValueRef global = LLVMGetNamedGlobal(ir->module, name);
    if (!global)
        global = LLVMGetNamedFunction(ir->module, name);
    if (!global)
        global = LLVMGetNamedGlobalAlias(ir->module, name, strlen(name));
    return global && !LLVMIsDeclaration(global) ? global : NULL;
}

static void add_to_used(const Ir *ir, ValueList globals) {
    LLVMValueRef list = LLVMGetNamedGlobal(ir->module, USED_LIST);
    if (list) {
        for (unsigned i = 0; i < ir_operand_count(LLVMGetInitializer(list)); i++)
            LIST_PUSH(ir->arena, globals, LLVMGetOperand(LLVMGetInitializer(list), i));
        LLVMDeleteGlobal(list);
    }
    LLVMValueRef items = LLVMConstArray2(ir->pointer, globals.items, globals.count);
    list = LLVMAddGlobal(ir->module, LLVMTypeOf(items), USED_LIST);
    LLVMSetInitializer(list, items);
    LLVMSetLinkage(list, LLVMAppendingLinkage);
    LLVMSetSection(list, "llvm.metadata");
}

/* When two files have a static `table`, linking renames the later one to `table.1`, though its
 * assembly still says `table`. A static that assembly names is declared `used`. */
static const char *find_renamed_symbol(const Ir *ir, const char *const *words) {
    LLVMValueRef list = LLVMGetNamedGlobal(ir->module, USED_LIST);
    for (unsigned i = 0; list && i < ir_operand_count(LLVMGetInitializer(list)); i++) {
        g_auto(GStrv) parts =
            g_strsplit(ir_name(LLVMGetOperand(LLVMGetInitializer(list), i)), ".", 2);
        if (g_strv_length(parts) == 2 && g_ascii_isdigit(*parts[1]) &&
            g_strv_contains(words, parts[0]))
            return arena_printf(ir->arena,
                                "assembly names %s, which several files define; give the static "
                                "one another name",
                                parts[0]);
    }
    return NULL;
}

const char *assembly_keep_named_symbols(const Ir *ir) {
    g_autofree char *text = all_text(ir);
    g_auto(GStrv) words = g_regex_split_simple("[^\\w\\x80-\\xff]+", text, G_REGEX_RAW, 0);
    const char *error = find_renamed_symbol(ir, (const char *const *)words);
    ValueList named = {0};
    for (char **word = words; *word; word++)
        if (find_definition(ir, *word))
            LIST_PUSH(ir->arena, named, find_definition(ir, *word));
    if (named.count)
        add_to_used(ir, named);
    return error;
}

/* Twice, since the optimiser may copy it too. */
static void build_probe(const Ir *probe, LLVMValueRef call) {
    LLVMValueRef function = LLVMAddFunction(probe->module, PROBE_NAME,
                                            LLVMFunctionType(probe->void_type, NULL, 0, false));
    ir_set_text_attribute(probe, function, "target-features",
                          ir_text_attribute(ir_function_of(call), "target-features"));
    LLVMPositionBuilderAtEnd(probe->builder, ir_append_block(probe, function));
    for (int copies = 0; copies < 2; copies++) {
        LLVMValueRef copy = LLVMInstructionClone(call);
        for (unsigned i = 0; i < LLVMGetNumArgOperands(copy); i++)
            if (!LLVMIsAConstantInt(LLVMGetOperand(copy, i)))
                LLVMSetOperand(copy, i, LLVMGetPoison(LLVMTypeOf(LLVMGetOperand(copy, i))));
        LLVMInsertIntoBuilder(probe->builder, copy);
        if (!ir_has_kind(copy, LLVMVoidTypeKind))
            LLVMSetVolatile(LLVMBuildStore(probe->builder, copy, LLVMConstNull(probe->pointer)),
                            true);
    }
    LLVMBuildRetVoid(probe->builder);
}

/* The names of sections and the assembler's own marks do not count. */
static bool has_symbols(const Ir *ir, LLVMMemoryBufferRef object) {
    char *message = NULL;
    LLVMBinaryRef binary = LLVMCreateBinary(object, ir->context, &message);
    LLVMDisposeMessage(message);
    if (!binary)
        return true;
    bool found = false;
    LLVMSymbolIteratorRef symbol = LLVMObjectFileCopySymbolIterator(binary);
    for (; !LLVMObjectFileIsSymbolIteratorAtEnd(binary, symbol); LLVMMoveToNextSymbol(symbol))
        found |= !strchr(".$", *LLVMGetSymbolName(symbol));
    LLVMDisposeSymbolIterator(symbol);
    LLVMDisposeBinary(binary);
    return found;
}

/* Only the assembler can tell a symbol from a register or a macro, so the statement is assembled
 * alone, as the compiler would have to. */
static bool stands_alone(const Ir *ir, LLVMTargetMachineRef machine, LLVMValueRef call) {
    if (matches(text_of(call), "\\.((push|sub)?section|data|bss)\\b"))
        return false;
    Ir probe = ir_open(ir->arena, LLVMModuleCreateWithNameInContext("", ir->context));
    LLVMSetTarget(probe.module, LLVMGetTarget(ir->module));
    LLVMSetModuleDataLayout(probe.module, ir->layout);
    build_probe(&probe, call);
    LLVMMemoryBufferRef object;
    bool assembles = !machine_emit(&probe, machine, false, &object);
    ir_close(&probe);
    if (!assembles)
        return false;
    bool is_closed = !has_symbols(ir, object);
    LLVMDisposeMemoryBuffer(object);
    return is_closed;
}

void assembly_mark_obstacles(const Ir *ir) {
    ValueList calls = walk_assembly(ir);
    LLVMTargetMachineRef machine =
        calls.count ? ir_target_machine(LLVMGetTarget(ir->module), LLVMCodeGenLevelNone) : NULL;
    if (!machine)
        return;
    IndexMap verdicts = {0};
    LIST_EACH (call, calls) {
        LLVMValueRef statement = LLVMGetCalledValue(*call);
        if (!*text_of(*call) || !LLVMIsACallInst(*call))
            continue;
        if (map_get(&verdicts, statement) == NO_INDEX)
            map_put(ir->arena, &verdicts, statement, stands_alone(ir, machine, *call));
        if (!map_get(&verdicts, statement))
            ir_set_text_attribute(ir, ir_function_of(*call), OBSTACLE_ATTRIBUTE,
                                  "has assembly that names a symbol");
    }
    LLVMDisposeTargetMachine(machine);
}
