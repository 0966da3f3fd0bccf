#include "jit/cc/translate.h"

#include "jit/cc/copies.h"
#include "jit/cc/prepare/machine.h"
#include "jit/cc/prepare/obstacle.h"
#include "jit/cc/prepare/shells.h"
#include "jit/cc/prepare/walk.h"
#include "jit/cc/program.h"
#include "jit/image/optimise.h"
#include "jit/infer/infer.h"

#include <llvm-c/BitReader.h>
#include <sys/stat.h>

static void list_functions(Program *program) {
    EACH_FUNCTION (function, program->ir.module) {
        if (LLVMIsDeclaration(function))
            continue;
        const char *obstacle = shells_is_shell(function) ? "" : obstacle_find(function);
        FunctionInfo info = {
            .name = program_add_string(program, shells_source_name(program->ir.arena, function)),
            .native_reason = obstacle ? program_add_string(program, obstacle) : NO_INDEX,
        };
        program_symbol(program, function);
        LIST_PUSH(program->ir.arena, program->functions, info);
    }
}

/* The C API's target machines would write `.ctors` sections, which today's linkers do not run. */
static void place_in_sections(const Ir *ir, const char *list_name, const char *section) {
    enum { NO_PRIORITY = 65535 };
    LLVMValueRef list = LLVMGetNamedGlobal(ir->module, list_name);
    if (!list)
        return;
    LLVMValueRef entries = LLVMGetInitializer(list);
    for (unsigned i = 0; i < ir_operand_count(entries); i++) {
        LLVMValueRef entry = LLVMGetOperand(entries, i);
        unsigned long long priority = LLVMConstIntGetZExtValue(LLVMGetOperand(entry, 0));
        LLVMValueRef pointer = LLVMAddGlobal(ir->module, ir->pointer, "");
        LLVMSetInitializer(pointer, LLVMGetOperand(entry, 1));
        LLVMSetLinkage(pointer, LLVMPrivateLinkage);
        LLVMSetSection(pointer, priority == NO_PRIORITY
                                    ? section
                                    : arena_printf(ir->arena, "%s.%llu", section, priority));
    }
    LLVMDeleteGlobal(list);
}

static void build_image(Program *program, const Translation *translation) {
    list_functions(program);
    thread_locals_wrap(program);
    sites_find(program);
    lower_program(program);
    /* Otherwise native code or the optimiser has carried too much from one function to another. */
    if (!translation->is_hybrid && !translation->optimise)
        inventory_take(program, translation->fixtures);
    lines_record(program);
    for (Word index = 0; index < program->functions.count; index++)
        if (program->functions.items[index].native_reason == NO_INDEX)
            extract_function(program, index);
    tables_emit(program, translation->compiler_path);
}

/* LLVM turns a static that only one function uses into a local, even if that calls getcontext or
 * another function that returns twice. It leaves these alone. */
static void keep_statics(const Ir *ir) {
    EACH_VARIABLE (variable, ir->module)
        if (LLVMGetLinkage(variable) == LLVMInternalLinkage && !LLVMIsGlobalConstant(variable))
            LLVMSetExternallyInitialized(variable, true);
}

/* Returns whether the program has any other function. */
static bool exempt_glue(const Program *program) {
    const Ir *ir = &program->ir;
    bool has_native = false;
    EACH_FUNCTION (function, ir->module) {
        Word index = program_function(program, function);
        if (index != NO_INDEX && program->functions.items[index].native_reason != NO_INDEX) {
            has_native = true;
        } else if (!LLVMIsDeclaration(function)) {
            ir_add_attribute(ir, function, "optnone", 0);
            ir_add_attribute(ir, function, "noinline", 0);
        }
    }
    return has_native;
}

/* Native functions get the usual passes, or in a hybrid an image's. Glue gains nothing from them,
 * and there is a lot of it. */
static const char *optimise_native_functions(const Program *program, Copies *copies,
                                             LLVMTargetMachineRef machine) {
    const Ir *ir = &program->ir;
    bool has_native = exempt_glue(program);
    const char *problem = NULL;
    if (copies->twin) {
        copies_add(program, copies);
        problem = optimise_program(ir, machine, &(ImageOptions){0});
        copies_connect(program, copies);
    } else if (has_native) {
        keep_statics(ir);
        problem = ir_run_passes(ir, "default<O2>", machine);
    }
    EACH_FUNCTION (function, ir->module)
        ir_remove_attribute(function, "optnone");
    return problem;
}

static const char *write_object(const Program *program, Copies *copies,
                                const Translation *translation) {
    const char *path = translation->object_path;
    const Ir *ir = &program->ir;
    LLVMTargetMachineRef machine = machine_for_program(
        ir, translation->image || copies->twin ? LLVMCodeGenLevelAggressive : LLVMCodeGenLevelLess);
    if (!machine)
        return "this LLVM cannot generate code for the target";
    const char *problem = translation->image ? optimise_program(ir, machine, translation->image)
                                             : optimise_native_functions(program, copies, machine);
    place_in_sections(ir, "llvm.global_ctors", ".init_array");
    place_in_sections(ir, "llvm.global_dtors", ".fini_array");
    LLVMMemoryBufferRef object = NULL;
    if (!problem)
        problem = machine_emit(ir, machine, true, &object);
    LLVMDisposeTargetMachine(machine);
    if (problem)
        return problem;
    g_autoptr(GError) error = NULL;
    g_file_set_contents_full(path, LLVMGetBufferStart(object), (gssize)LLVMGetBufferSize(object),
                             G_FILE_SET_CONTENTS_NONE, S_IRUSR | S_IWUSR, &error);
    LLVMDisposeMemoryBuffer(object);
    return error ? arena_printf(ir->arena, "%s", error->message) : NULL;
}

static const char *translate(Program *program, const Translation *translation) {
    if (LLVMPointerSize(program->ir.layout) != sizeof(Slot) ||
        LLVMByteOrder(program->ir.layout) != LLVMLittleEndian)
        return "the VM needs a 64-bit, little-endian target";
    inventory_note_declarations(program);
    const char *problem =
        prepare_module(&program->ir, translation->surroundings, translation->optimise);
    if (!problem && translation->branches_path)
        problem = infer_save_branches(&program->ir, translation->branches_path);
    if (problem)
        return problem;
    if (translation->model)
        infer_weights(&program->ir, translation->model, translation->image->print_passes);
    Copies copies = translation->is_hybrid ? copies_set_aside(program) : (Copies){0};
    if (!translation->image) {
        keys_emit_tables(&program->ir, translation->optimise);
        build_image(program, translation);
    }
    return write_object(program, &copies, translation);
}

bool translate_program(const Translation *translation, GError **error) {
    LLVMInitializeAllTargetInfos();
    LLVMInitializeAllTargets();
    LLVMInitializeAllTargetMCs();
    LLVMInitializeAllAsmPrinters();
    LLVMInitializeAllAsmParsers();

    g_autofree char *bitcode = NULL;
    size_t length;
    if (!g_file_get_contents(translation->bitcode_path, &bitcode, &length, error))
        return false;
    LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRange(bitcode, length, "", false);
    LLVMContextRef context = LLVMContextCreate();
    LLVMModuleRef module;
    const char *problem = "cannot read the linked bitcode";
    Arena arena = {0};
    if (!LLVMParseBitcodeInContext2(context, buffer, &module)) {
        Program program;
        program_open(&program, &arena, module);
        problem = translate(&program, translation);
        program_close(&program);
    }
    if (problem)
        g_set_error_literal(error, CC_ERROR, 0, problem);
    arena_clear(&arena);
    LLVMDisposeMemoryBuffer(buffer);
    LLVMContextDispose(context);
    return !problem;
}
