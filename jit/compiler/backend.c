#include "jit/compiler/backend.h"

#include <llvm-c/LLJIT.h>
#include <llvm-c/Object.h>
#include <llvm-c/Orc.h>
#include <llvm-c/Support.h>
#include <string.h>
#include <time.h>

enum { CODE_ALIGNMENT = 64, BASELINE_VECTOR_BYTES = 16 };

static const char ENTRY_PREFIX[] = "aotjit.entry.";

static Arena lasting; /* never cleared; a failure is reported once or twice at most */
static const Host *host;
static const char *triple, *cpu, *features;
static const char *link_error;
static LLVMOrcLLJITRef jit;

static LLVMErrorRef define_symbols(LLVMOrcDefinitionGeneratorRef generator, void *context,
                                   LLVMOrcLookupStateRef *state, LLVMOrcLookupKind kind,
                                   LLVMOrcJITDylibRef library, LLVMOrcJITDylibLookupFlags flags,
                                   LLVMOrcCLookupSet wanted, size_t count) {
    (void)generator, (void)context, (void)state, (void)kind, (void)flags;
    LLVMOrcCSymbolMapPair found[count + 1];
    size_t found_count = 0;
    for (size_t i = 0; i < count; i++) {
        void *address;
        if (!host->resolve(LLVMOrcSymbolStringPoolEntryStr(wanted[i].Name), &address))
            continue;
        LLVMOrcRetainSymbolStringPoolEntry(wanted[i].Name);
        found[found_count++] = (LLVMOrcCSymbolMapPair){
            wanted[i].Name, {(uintptr_t)address, {LLVMJITSymbolGenericFlagsExported, 0}}};
    }
    return found_count ? LLVMOrcJITDylibDefine(library, LLVMOrcAbsoluteSymbols(found, found_count))
                       : NULL;
}

/* The lookup that follows fails too, but says less. */
static void note_link_error(void *context, LLVMErrorRef error) {
    (void)context;
    link_error = ir_error_text(&lasting, error);
}

const char *backend_start(const Host *new_host) {
    host = new_host;
    if (LLVMInitializeNativeTarget() || LLVMInitializeNativeAsmPrinter() ||
        LLVMInitializeNativeAsmParser())
        return "this LLVM cannot generate code for this CPU";
    /* Given a constant bound, LLVM unrolls by its largest divisor that fits, such as 25. That is
     * slow to compile, and hides the stride from the CPU's prefetcher. */
    static const char *const options[] = {"aotjit", "-unroll-max-count=8"};
    LLVMParseCommandLineOptions(sizeof options / sizeof *options, options, "");
    triple = LLVMGetDefaultTargetTriple();
    /* ORC only links, so its machine need not be this CPU's, which is slow to describe. */
    LLVMOrcLLJITBuilderRef builder = LLVMOrcCreateLLJITBuilder();
    LLVMOrcLLJITBuilderSetJITTargetMachineBuilder(
        builder, LLVMOrcJITTargetMachineBuilderCreateFromTargetMachine(
                     ir_target_machine(triple, LLVMCodeGenLevelNone)));
    const char *error = ir_error_text(&lasting, LLVMOrcCreateLLJIT(&jit, builder));
    if (error)
        return error;
    cpu = LLVMGetHostCPUName();
    /* LLVM takes Zen's gather instructions for quicker than the loads that they replace. */
    bool is_zen = strncmp(cpu, "znver", strlen("znver")) == 0;
    features = arena_printf(&lasting, "%s%s", LLVMGetHostCPUFeatures(),
                            is_zen ? ",+prefer-no-gather,+prefer-no-scatter" : "");
    LLVMOrcExecutionSessionSetErrorReporter(LLVMOrcLLJITGetExecutionSession(jit), note_link_error,
                                            NULL);
    LLVMOrcJITDylibAddGenerator(
        LLVMOrcLLJITGetMainJITDylib(jit),
        LLVMOrcCreateCustomCAPIDefinitionGenerator(define_symbols, NULL, NULL));
    /* LLJIT has put an `atexit` of its own there, which would hide the C library's. */
    return ir_error_text(&lasting, LLVMOrcJITDylibClear(LLVMOrcLLJITGetMainJITDylib(jit)));
}

const char *backend_describe_cpu(void) {
    return arena_printf(&lasting, "%s %s", cpu, features);
}

/* With no effort at all, LLVM's code is hardly quicker than the interpreter. */
LLVMTargetMachineRef backend_machine(Level level) {
    static LLVMTargetMachineRef machines[2];
    bool optimises = level == LEVEL_OPTIMISED;
    if (!machines[optimises])
        machines[optimises] = ir_target_machine(triple, optimises ? LLVMCodeGenLevelAggressive
                                                                  : LLVMCodeGenLevelLess);
    return machines[optimises];
}

static bool is_wide_vector(const Ir *ir, LLVMTypeRef type) {
    return LLVMGetTypeKind(type) == LLVMVectorTypeKind &&
           LLVMABISizeOfType(ir->layout, type) > BASELINE_VECTOR_BYTES;
}

static bool passes_wide_vector(const Ir *ir, LLVMTypeRef function_type) {
    unsigned count = LLVMCountParamTypes(function_type);
    LLVMTypeRef *types = ARENA_NEW(ir->arena, LLVMTypeRef, count + 1);
    LLVMGetParamTypes(function_type, types);
    types[count] = LLVMGetReturnType(function_type);
    for (unsigned i = 0; i <= count; i++)
        if (is_wide_vector(ir, types[i]))
            return true;
    return false;
}

/* Which registers carry a wide vector depends on the CPU that each side was built for. */
static bool is_tied_to_its_cpu(const Ir *ir, LLVMValueRef function) {
    EACH_BLOCK (block, function)
        EACH_INSTRUCTION (call, block)
            if (LLVMIsACallInst(call) && !LLVMIsAIntrinsicInst(call) &&
                passes_wide_vector(ir, LLVMGetCalledFunctionType(call)))
                return true;
    return passes_wide_vector(ir, LLVMGlobalGetValueType(function));
}

void backend_prepare(const Ir *ir, LLVMValueRef function, const char *source_name) {
    if (!is_tied_to_its_cpu(ir, function)) {
        const char *own = ir_text_attribute(function, "target-features");
        ir_set_text_attribute(ir, function, "target-features",
                              arena_printf(ir->arena, *own ? "%s,%s" : "%s", features, own));
        ir_set_text_attribute(ir, function, "target-cpu", cpu);
        ir_set_text_attribute(ir, function, "tune-cpu", "");
    }
    /* Nothing unwinds through C, and without the tables there is less to emit and to link. */
    ir_remove_attribute(function, "uwtable");
    ir_add_attribute(ir, function, "nounwind", 0);
    LLVMSetAlignment(function, CODE_ALIGNMENT);

    /* The name must differ from those of cached objects too, which other processes made. */
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const char *name = arena_printf(ir->arena, "%s%s.%lld.%ld", ENTRY_PREFIX, source_name,
                                    (long long)now.tv_sec, now.tv_nsec);
    LLVMSetValueName2(function, name, strlen(name));
    LLVMSetVisibility(function, LLVMProtectedVisibility);
}

const char *backend_emit(const Ir *ir, Level level, Compilation *result) {
    char *message = NULL;
    LLVMMemoryBufferRef buffer;
    if (LLVMTargetMachineEmitToMemoryBuffer(backend_machine(level), ir->module, LLVMObjectFile,
                                            &message, &buffer)) {
        const char *error = arena_printf(ir->arena, "%s", message);
        LLVMDisposeMessage(message);
        return error;
    }
    result->object_bytes = LLVMGetBufferSize(buffer);
    result->object = memcpy(arena_allocate(ir->arena, result->object_bytes),
                            LLVMGetBufferStart(buffer), result->object_bytes);
    LLVMDisposeMemoryBuffer(buffer);
    return NULL;
}

/* The entry's name, in `arena`, or NULL. */
static const char *find_entry(Arena *arena, LLVMMemoryBufferRef buffer, size_t *bytes) {
    char *message = NULL;
    LLVMBinaryRef binary = LLVMCreateBinary(buffer, NULL, &message);
    LLVMDisposeMessage(message);
    if (!binary)
        return NULL;
    const char *name = NULL;
    LLVMSymbolIteratorRef symbol = LLVMObjectFileCopySymbolIterator(binary);
    for (; symbol && !name && !LLVMObjectFileIsSymbolIteratorAtEnd(binary, symbol);
         LLVMMoveToNextSymbol(symbol)) {
        if (strncmp(LLVMGetSymbolName(symbol), ENTRY_PREFIX, strlen(ENTRY_PREFIX)) == 0) {
            name = arena_printf(arena, "%s", LLVMGetSymbolName(symbol));
            *bytes = LLVMGetSymbolSize(symbol);
        }
    }
    LLVMDisposeSymbolIterator(symbol);
    LLVMDisposeBinary(binary);
    return name;
}

const char *backend_link(const char *object, size_t object_bytes, LinkedCode *result) {
    Arena arena = {0};
    LLVMMemoryBufferRef buffer =
        LLVMCreateMemoryBufferWithMemoryRangeCopy(object, object_bytes, "");
    const char *name = find_entry(&arena, buffer, &result->bytes);
    LLVMOrcResourceTrackerRef tracker =
        LLVMOrcJITDylibCreateResourceTracker(LLVMOrcLLJITGetMainJITDylib(jit));
    LLVMOrcExecutorAddress address = 0;
    link_error = NULL;
    LLVMErrorRef error = LLVMOrcLLJITAddObjectFileWithRT(jit, tracker, buffer);
    if (!error)
        error = LLVMOrcLLJITLookup(jit, &address, name ? name : ENTRY_PREFIX);
    arena_clear(&arena);
    result->entry = (void *)(uintptr_t)address; // NOLINT(performance-no-int-to-ptr)
    result->handle = tracker;
    if (!error)
        return NULL;
    backend_release(tracker);
    const char *text = ir_error_text(&lasting, error);
    return link_error ? link_error : text;
}

void backend_release(void *handle) {
    LLVMConsumeError(LLVMOrcResourceTrackerRemove(handle));
    LLVMOrcReleaseResourceTracker(handle);
}
