#include "jit/runtime/tiering/install.h"

#include "jit/runtime/code/code_cache.h"
#include "jit/runtime/code/disk_cache.h"
#include "jit/runtime/code/linker.h"
#include "jit/runtime/compile_client/compiler.h"
#include "jit/runtime/compile_client/keeper.h"
#include "jit/runtime/state/events.h"
#include "jit/runtime/system/system.h"
#include "jit/runtime/tiering/heat.h"

#include <string.h>

static Readiness readiness = COMPILER_READY;
static uint64_t asked_ns;
static uint32_t last_id;
static _Atomic uint64_t total_cpu_ns, peak_rss_kb;

static Effort effort_since(uint64_t start_ns, uint64_t cpu_ns) {
    total_cpu_ns += cpu_ns;
    return (Effort){clock_now_ns() - start_ns, cpu_ns};
}

static const Exchange *take_answer(void) {
    const Exchange *answer = compiler_answer();
    if (answer && answer->peak_rss_kb > peak_rss_kb)
        peak_rss_kb = answer->peak_rss_kb;
    return answer;
}

/* Only the disk cache has a use for the object once it is linked. */
static size_t kept_bytes(const Compiled *compiled) {
    return vm.options.cache_directory ? compiled_bytes(compiled)
                                      : compiled_bytes_before_object(compiled);
}

/* `answer` is NULL for code from the disk cache. Returns the reason for failing, or NULL. */
static const char *install(const Compiled *compiled, const Exchange *answer) {
    uint64_t start_ns = answer ? asked_ns : clock_now_ns(), start_cpu_ns = clock_thread_cpu_ns();
    LinkedCode linked;
    const char *error = linker_link(compiled_object(compiled), &linked);
    if (error)
        return error;
    Code *code = system_allocate(sizeof *code + kept_bytes(compiled));
    if (!code || !code_cache_reserve(linked.bytes)) {
        linker_release(&linked);
        return code ? NULL : "out of memory";
    }
    *code = (Code){.unit = unit_for(compiled->function, compiled->loop),
                   .id = answer ? answer->request.id : ++last_id,
                   .level = compiled->level,
                   .linked = linked,
                   .compiled = memcpy(code + 1, compiled, kept_bytes(compiled))};
    Effort effort = effort_since(start_ns, clock_thread_cpu_ns() - start_cpu_ns +
                                               (answer ? answer->cpu_ns : 0));
    events_compiled(code, effort, !answer);
    code_cache_install(code);
    heat_note_installed(code, effort.duration_ns);
    return NULL;
}

static void install_cached(const Compiled *compiled) {
    install(compiled, NULL); /* if it fails, the unit is compiled afresh */
}

void install_from_disk(void) {
    static bool has_tried;
    if (vm.options.cache_directory && !has_tried)
        disk_cache_load(install_cached);
    has_tried = true;
}

static Readiness give_up(const char *reason) {
    events_failed("cannot start the compiler: %s: %s", compiler_path(), reason);
    return COMPILER_UNAVAILABLE;
}

static Readiness begin_start(void) {
    asked_ns = clock_now_ns();
    int error = compiler_start();
    return error ? give_up(strerror(error)) : COMPILER_STARTING;
}

static Readiness finish_start(void) {
    const Exchange *answer = take_answer();
    if (!answer)
        return give_up("it has changed since this program was linked; link the program again");
    if (*answer->error)
        return give_up(answer->error);
    events_compiler_loaded(effort_since(asked_ns, answer->cpu_ns));
    return COMPILER_READY;
}

Readiness install_prepare(void) {
    if (readiness == COMPILER_STARTING)
        readiness = finish_start();
    if (readiness == COMPILER_READY && !keeper_is_running())
        readiness = begin_start();
    return readiness;
}

void install_begin(Plan plan) {
    CompileRequest request = plan_request(plan);
    request.id = ++last_id;
    asked_ns = clock_now_ns();
    compiler_ask(&request);
}

/* A compiler can end for lack of work just as it is asked. Then the unit, being hot, asks again. */
void install_finish(Plan plan) {
    const Exchange *answer = take_answer();
    const char *error = NULL;
    if (answer)
        error = *answer->error ? answer->error : install(&answer->compiled, answer);
    else if (keeper_has_failed())
        error = "the compiler's process died";
    if (error) {
        RELAXED_STORE(plan.unit->abandoned, true);
        events_failed("cannot compile %s: %s", function_name(unit_function(plan.unit)), error);
    } else if (answer && level_is_final(plan.level)) {
        disk_cache_note_change();
    }
}

void install_stop(void) {
    keeper_stop();
    readiness = COMPILER_UNAVAILABLE;
}

void install_forget(void) {
    keeper_forget();
    if (readiness == COMPILER_STARTING)
        readiness = COMPILER_READY;
}

uint64_t compiler_cpu_ns(void) {
    return total_cpu_ns;
}

EXPORTED long aotjit_vm_compiler_rss_kb(void) {
    return (long)peak_rss_kb;
}
