/* Describes each symbol, for a running program that is to take the changes of a rebuilt one. */
#include "jit/cc/debug_types.h"
#include "jit/cc/fingerprint.h"
#include "jit/cc/fixtures.h"
#include "jit/cc/prepare/labels.h"
#include "jit/cc/prepare/obstacle.h"
#include "jit/cc/prepare/shells.h"
#include "jit/cc/prepare/walk.h"
#include "jit/cc/program.h"

#include <llvm-c/DebugInfo.h>

typedef struct Inventory {
    Program *program;
    Fingerprinter printer;
    LIST(uint64_t) files; /* for each symbol, a hash of its source file's name, or 0 */
} Inventory;

static void note_type(Program *program, LLVMValueRef symbol) {
    uint32_t type = debug_types_hash(symbol);
    if (type)
        map_put(program->ir.arena, &program->source_types, g_intern_string(ir_name(symbol)), type);
}

void inventory_note_declarations(Program *program) {
    const Ir *ir = &program->ir;
    EACH_VARIABLE (variable, ir->module)
        note_type(program, variable);
    EACH_FUNCTION (function, ir->module) {
        note_type(program, function);
        if (!LLVMIsDeclaration(function) && ir_attribute(function, WHOLE_FUNCTION, "noreturn"))
            map_put(ir->arena, &program->never_return, g_intern_string(ir_name(function)), 0);
    }
}

/* A caller that is running has no code after its call of a _Noreturn function. */
static void add_declaration(const Program *program, LLVMValueRef symbol, Item *item) {
    const char *name = g_intern_string(ir_name(symbol));
    uint32_t type = map_get(&program->source_types, name);
    item->source_type = type == NO_INDEX ? 0 : type;
    if (map_get(&program->never_return, name) != NO_INDEX)
        item->shape = hash_add(item->shape, true);
    if (LLVMIsAGlobalVariable(symbol))
        item->dimensions = fingerprint_dimensions(symbol);
}

/* The file that was compiled, even for a function from a header; NULL for any other symbol. */
static const char *path_of(const Ir *ir, LLVMValueRef function) {
    enum { UNIT = 5 }; /* among a subprogram's operands */
    if (!LLVMIsAFunction(function) || !LLVMGetSubprogram(function))
        return NULL;
    LLVMValueRef unit =
        LLVMGetOperand(LLVMMetadataAsValue(ir->context, LLVMGetSubprogram(function)), UNIT);
    LLVMMetadataRef file = unit ? LLVMDIScopeGetFile(LLVMValueAsMetadata(unit)) : NULL;
    unsigned length = 0;
    const char *path = file ? LLVMDIFileGetFilename(file, &length) : "";
    return arena_printf(ir->arena, "%.*s", (int)length, path);
}

static const char *last_part(const char *path) {
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

/* A build may move to another directory, so that counts only where two files have one name. */
static void find_files(Inventory *inventory) {
    const Program *program = inventory->program;
    const char **paths = ARENA_NEW(program->ir.arena, const char *, program->functions.count);
    g_autoptr(GHashTable) only_paths = g_hash_table_new(g_str_hash, g_str_equal);
    for (Word index = 0; index < program->functions.count; index++) {
        const char *path = paths[index] = path_of(&program->ir, program->symbols.items[index]);
        const char *other = path ? g_hash_table_lookup(only_paths, last_part(path)) : NULL;
        if (path)
            g_hash_table_insert(only_paths, (char *)last_part(path),
                                (char *)(other && !g_str_equal(other, path) ? "" : path));
    }
    for (Word index = 0; index < program->functions.count; index++) {
        const char *path = paths[index];
        if (path && *(const char *)g_hash_table_lookup(only_paths, last_part(path)))
            path = last_part(path);
        LIST_PUSH(program->ir.arena, inventory->files, path ? fingerprint_add_text(0, path) : 0);
    }
}

/* Only functions know their files, so any other symbol gets that of its first user. */
static Word list_symbol(Inventory *inventory, LLVMValueRef symbol, uint64_t users_file) {
    Program *program = inventory->program;
    Word index = program_symbol(program, symbol);
    while (inventory->files.count <= index)
        LIST_PUSH(program->ir.arena, inventory->files, 0);
    if (!inventory->files.items[index])
        inventory->files.items[index] = users_file;
    return index;
}

static bool is_captured(LLVMValueRef call, LLVMUseRef use) {
    LLVMValueRef callee = ir_callee(call);
    for (unsigned i = 0; callee && i < LLVMCountParams(callee); i++)
        if (LLVMGetOperandUse(call, i) == use)
            return !ir_attribute(callee, i + 1, "nocapture") &&
                   !ir_attribute(callee, i + 1, "byval");
    return true;
}

/* A text is taken to be wanted for its letters, like a literal, unless its address is compared. */
static bool may_escape(Arena *arena, LLVMValueRef address, bool is_text, IndexMap *seen) {
    if (map_get(seen, address) != NO_INDEX)
        return false;
    map_put(arena, seen, address, 0);
    EACH_USE (use, address) {
        LLVMValueRef user = LLVMGetUser(use);
        if (ir_is_gep(user) || LLVMIsAPHINode(user) || LLVMIsASelectInst(user)) {
            if (may_escape(arena, user, is_text, seen))
                return true;
        } else if (is_text) {
            if (LLVMIsAICmpInst(user) && LLVMIsAGlobalValue(address))
                return true;
        } else if (LLVMIsACallInst(user) ? is_captured(user, use)
                                         : !LLVMIsALoadInst(user) && !LLVMIsAICmpInst(user) &&
                                               (!LLVMIsAConstant(user) || LLVMGetFirstUse(user) ||
                                                LLVMIsAGlobalValue(user))) {
            return true;
        }
    }
    return false;
}

static bool mentions_only_functions(const Fingerprint *print) {
    LIST_EACH (mention, print->mentions)
        if (!LLVMIsAFunction(mention->symbol))
            return false;
    return true;
}

/* A shell that is running calls its body again after each setjmp, and holds that body's locals. */
static bool serves_setjmp(LLVMValueRef function) {
    EACH_USE (use, function) {
        LLVMValueRef call = LLVMGetUser(use);
        if (LLVMIsACallInst(call) && shells_is_shell(ir_function_of(call)) &&
            obstacle_calls_setjmp(ir_function_of(call)))
            return true;
    }
    return false;
}

static void describe_function(Inventory *inventory, Arena *arena, Word index,
                              const Fingerprint *print, Item *item) {
    const Program *program = inventory->program;
    LLVMValueRef function = program->symbols.items[index];
    item->labels = (uint32_t)fingerprint_add_text(0, ir_text_attribute(function, LABELS_ATTRIBUTE));
    if (program->functions.items[index].native_reason == NO_INDEX) {
        item->kind = map_get(&program->pinned, function) != NO_INDEX ? ITEM_NATIVE
                     : serves_setjmp(function)                       ? ITEM_SHELL
                                                                     : ITEM_FUNCTION;
    } else if (shells_is_shell(function) && mentions_only_functions(print)) {
        item->kind = ITEM_SHELL;
    } else {
        item->kind = ITEM_NATIVE;
        /* Its code has been optimised for what its callees do and do not do. */
        LIST_EACH (mention, print->mentions)
            if (program_function(program, mention->symbol) != NO_INDEX)
                item->contents =
                    hash_add(item->contents,
                             fingerprint_promises(&inventory->printer, arena, mention->symbol));
    }
}

static void describe_data(Arena *arena, LLVMValueRef variable, const Fingerprint *print,
                          Item *item) {
    LLVMValueRef contents = LLVMGetInitializer(variable);
    if (LLVMIsExternallyInitialized(variable) && LLVMGetLinkage(variable) == LLVMPrivateLinkage) {
        /* A cell that hides an address, and has no name of its own. */
        item->kind = ITEM_CONSTANT;
        LIST_EACH (mention, print->mentions)
            item->key = fingerprint_add_text(hash_add(item->key, item->contents),
                                             fingerprint_stem(arena, ir_name(mention->symbol)));
    } else if (!LLVMIsGlobalConstant(variable)) {
        item->kind = ITEM_VARIABLE;
    } else if (LLVMGetUnnamedAddress(variable) != LLVMGlobalUnnamedAddr) {
        item->kind = ITEM_CONSTANT;
        bool is_text = LLVMIsAConstantDataArray(contents) && LLVMIsConstantString(contents);
        item->may_escape = LLVMGetLinkage(variable) != LLVMInternalLinkage ||
                           LLVMGetSection(variable) ||
                           may_escape(arena, variable, is_text, &(IndexMap){0});
    } else if (print->mentions.count) {
        item->kind = ITEM_CONSTANT;
    } else {
        item->kind = ITEM_LITERAL;
        item->key = hash_add(item->shape, item->contents);
    }
}

/* What thread_locals_wrap has made stands for its variable. */
static LLVMValueRef subject_of(const Program *program, Word index) {
    LLVMValueRef symbol = program->symbols.items[index];
    if (index < program->functions.count || !LLVMIsAFunction(symbol) || LLVMIsDeclaration(symbol))
        return symbol;
    return LLVMGetOperand(LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(symbol)), 0);
}

static Item describe(Inventory *inventory, Arena *arena, Word index) {
    Program *program = inventory->program;
    LLVMValueRef symbol = subject_of(program, index);
    bool is_thread_local = symbol != program->symbols.items[index];
    bool is_external = index >= program->functions.count && LLVMIsDeclaration(symbol);
    const char *name = is_external ? ir_name(symbol) : fingerprint_stem(arena, ir_name(symbol));
    Fingerprint print =
        is_external ? (Fingerprint){0} : fingerprint_of(&inventory->printer, arena, symbol);
    uint64_t sort = hash_add(LLVMGetValueKind(symbol), is_external);
    Item item = {.key = fingerprint_add_text(sort, name),
                 .shape = print.shape,
                 .contents = print.contents,
                 .first_reference = program->references.count,
                 .reference_count = print.mentions.count,
                 .kind = is_thread_local ? ITEM_THREAD_LOCAL
                         : is_external   ? ITEM_EXTERNAL
                                         : ITEM_NATIVE};
    if (!is_external)
        add_declaration(program, symbol, &item);
    if (index < program->functions.count)
        describe_function(inventory, arena, index, &print, &item);
    else if (item.kind == ITEM_NATIVE && LLVMIsAGlobalVariable(symbol))
        describe_data(arena, symbol, &print, &item);
    item.name =
        program_add_string(program, index < program->functions.count
                                        ? fingerprint_stem(arena, shells_source_name(arena, symbol))
                                        : name);
    LIST_EACH (mention, print.mentions) {
        Word target = list_symbol(inventory, mention->symbol, inventory->files.items[index]);
        LIST_PUSH(program->ir.arena, program->references, (Reference){target, mention->offset});
    }
    return item;
}

/* By file, and then by position among the namesakes in that file, which must be as many. */
static void tell_namesakes_apart(const Inventory *inventory) {
    Program *program = inventory->program;
    uint64_t *groups = ARENA_NEW(program->ir.arena, uint64_t, program->items.count);
    g_autoptr(GHashTable) counts = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (Word index = 0; index < program->items.count; index++) {
        Item *item = &program->items.items[index];
        groups[index] = hash_add(item->key, inventory->files.items[index]);
        guint position = GPOINTER_TO_UINT(g_hash_table_lookup(counts, &groups[index]));
        g_hash_table_insert(counts, &groups[index], GUINT_TO_POINTER(position + 1));
        item->place = hash_add(inventory->files.items[index], position);
    }
    for (Word index = 0; index < program->items.count; index++) {
        Item *item = &program->items.items[index];
        bool has_no_place = item->kind == ITEM_LITERAL || item->kind == ITEM_EXTERNAL;
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, &groups[index]));
        item->place = has_no_place ? 0 : hash_add(item->place, count);
    }
}

typedef struct FixtureList {
    Program *program;
    GHashTable *names; /* to their places in the strings */
    GHashTable *seen;  /* hashes of a name with its contents */
} FixtureList;

static void add_fixture(const FixtureList *list, const char *name, uint64_t key,
                        uint64_t contents) {
    Program *program = list->program;
    if (!g_hash_table_contains(list->names, name))
        g_hash_table_insert(list->names, g_strdup(name),
                            GUINT_TO_POINTER(program_add_string(program, name)));
    Word text = GPOINTER_TO_UINT(g_hash_table_lookup(list->names, name));
    LIST_PUSH(program->ir.arena, program->fixtures,
              (Fixture){fingerprint_add_text(key, name), contents, text, 0});
}

/* Once for its file, and once for the program, in which it may move to another file. */
static void add_line(const FixtureList *list, FixtureLine line) {
    if (line.file)
        add_fixture(list, line.name, line.file, line.contents);
    uint64_t whole = fingerprint_add_text(line.contents, line.name);
    if (g_hash_table_add(list->seen, g_memdup2(&whole, sizeof whole)))
        add_fixture(list, line.name, 0, line.contents);
}

static void add_enumerator(void *list, const char *path, const char *name, uint64_t value) {
    g_autofree char *text = g_strdup_printf("the value of `%s`", name);
    add_line(list, (FixtureLine){text, fingerprint_add_text(0, last_part(path)), value});
}

/* The loader and the linker gather these, and would have to do so again. */
static uint64_t hash_what_is_gathered(Inventory *inventory) {
    const Ir *ir = &inventory->program->ir;
    uint64_t hash = 0;
    EACH_VARIABLE (variable, ir->module) {
        bool is_list = g_str_has_prefix(ir_name(variable), "llvm.global_");
        bool is_placed = LLVMGetSection(variable) && !g_str_has_prefix(ir_name(variable), "llvm.");
        if (LLVMIsDeclaration(variable) || (!is_list && !is_placed))
            continue;
        Fingerprint print = fingerprint_of(&inventory->printer, ir->arena, variable);
        hash = hash_add(hash_add(hash, print.shape), print.contents);
        LIST_EACH (mention, print.mentions)
            hash =
                fingerprint_add_text(hash, fingerprint_stem(ir->arena, ir_name(mention->symbol)));
    }
    return hash;
}

static void list_fixtures(Inventory *inventory, const char *of_inputs) {
    Program *program = inventory->program;
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    FixtureList list = {program, names, seen};
    size_t length;
    const char *assembly = LLVMGetModuleInlineAsm(program->ir.module, &length);
    add_fixture(&list, "the assembly at file scope", 0, hash_add_bytes(0, assembly, length));
    add_fixture(&list, "the set of constructors, destructors and variables in sections", 0,
                hash_what_is_gathered(inventory));
    for (FixtureLine line; fixtures_read_line(&of_inputs, program->ir.arena, &line);)
        add_line(&list, line);
    debug_types_visit_enumerators(program->ir.module, add_enumerator, &list);
}

void inventory_take(Program *program, const char *fixtures) {
    Inventory inventory = {.program = program, .printer = {.ir = &program->ir}};
    find_files(&inventory);
    for (Word index = 0; index < program->symbols.count; index++) {
        Arena arena = {0};
        list_symbol(&inventory, program->symbols.items[index], 0);
        Item item = describe(&inventory, &arena, index);
        LIST_PUSH(program->ir.arena, program->items, item);
        arena_clear(&arena);
    }
    tell_namesakes_apart(&inventory);
    list_fixtures(&inventory, fixtures);
}
