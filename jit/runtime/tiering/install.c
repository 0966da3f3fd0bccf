#include "jit/runtime/tiering/install.h"

#include "jit/runtime/baseline/baseline.h"
#include "jit/runtime/code/code_cache.h"
#include "jit/runtime/code/disk_cache.h"
#include "jit/runtime/code/linker.h"
#include "jit/runtime/compile_client/compiler.h"
#include "jit/runtime/system/memory.h"
#include "jit/runtime/tiering/heat.h"

#include <string.h>

static struct {
    uint32_t last_id;
    _Atomic uint64_t cpu_ns;
    uint64_t highest_serial; /* of the code that a server has sent */
    bool has_read_disk;
    atomic_bool has_final_code;
} installs;

/* Only the disk cache has a use for the object once it is linked. */
static size_t kept_bytes(const Compiled *compiled) {
    return vm.options.cache_directory ? compiled_bytes(compiled)
                                      : compiled_bytes_before_object(compiled);
}

/* `effort` is what the code has cost so far; `plan` is zeros for cached code. Returns
 * the reason for failing, or NULL. */
static const char *install(const Compiled *compiled, Effort effort, Plan plan) {
    bool is_cached = !plan.id;
    uint64_t start_ns = clock_now_ns(), start_cpu_ns = clock_thread_cpu_ns();
    LinkedCode linked;
    const char *error = linker_link(compiled_object(compiled), &linked);
    if (error)
        return error;
    if (!code_cache_fits(linked.bytes))
        code_cache_sweep(SWEEP_FOR_ROOM);
    Code *code = memory_allocate(sizeof *code + kept_bytes(compiled));
    if (!code || !code_cache_reserve(linked.bytes)) {
        linker_release(&linked);
        return code ? NULL : "there is no memory for its code";
    }
    *code = (Code){.unit = unit_for(compiled->function, compiled->loop),
                   .id = is_cached ? ++installs.last_id : plan.id,
                   .is_narrow = compiled->is_narrow,
                   .level = compiled->level,
                   .linked = linked,
                   .compiled = memcpy(code + 1, compiled, kept_bytes(compiled))};
    uint64_t cpu_ns = clock_thread_cpu_ns() - start_cpu_ns;
    installs.cpu_ns += cpu_ns;
    effort.cpu_ns += cpu_ns;
    effort.duration_ns += clock_now_ns() - start_ns;
    events_compiled(code, effort, is_cached);
    code_cache_install(code);
    heat_note_installed(code, effort.duration_ns);
    RELAXED_STORE(installs.has_final_code, true);
    return NULL;
}

void install_baseline(Word function) {
    Unit *unit = function_unit(function);
    uint64_t start_ns = clock_now_ns();
    const Baseline *baseline = baseline_compile(function, code_cache_room_for_baseline());
    if (!baseline) {
        RELAXED_STORE(unit->lacks_baseline, true);
        return;
    }
    Code *code = baseline->code;
    code->unit = unit;
    code->id = ++installs.last_id;
    code->level = LEVEL_BASELINE;
    /* Reading the CPU clock would cost a good part of such a compile, which never waits. */
    uint64_t duration_ns = clock_now_ns() - start_ns;
    installs.cpu_ns += duration_ns;
    events_compiled(code, (Effort){duration_ns, duration_ns}, false);
    code_cache_install_baseline(code, baseline, baseline->entry);
    if (vm.options.settings.mode == MODE_BASELINE)
        RELAXED_STORE(installs.has_final_code, true);
}

static void install_cached(const Compiled *compiled) {
    install(compiled, (Effort){0}, (Plan){0}); /* if it fails, the unit is compiled afresh */
}

void install_from_disk(void) {
    if (vm.options.cache_directory && !installs.has_read_disk)
        disk_cache_load(install_cached);
    installs.has_read_disk = true;
}

void install_begin(unsigned compiler, Plan *plan) {
    CompileRequest request = plan_request(*plan);
    request.id = plan->id = ++installs.last_id;
    request.last_serial = plan->unit->last_serial;
    request.highest_serial = installs.highest_serial;
    compiler_ask(compiler, &request);
    /* Now the program would only be waiting. */
    code_cache_sweep(SWEEP_IF_CHEAP);
}

/* A server adds what others have had compiled, and does not know what has failed here. So final
 * code may also have come while this was under way. */
static bool take(const Compiled *compiled, Plan plan) {
    Unit *unit = unit_for(compiled->function, compiled->loop);
    const Code *code = unit->code;
    if (compiled->serial > installs.highest_serial)
        installs.highest_serial = compiled->serial;
    if ((code && !code_is_stopgap(code)) || (unit != plan.unit && RELAXED_LOAD(unit->strikes)))
        return false;
    unit->last_serial = compiled->serial;
    return true;
}

static void install_servers_records(Answer answer, Plan plan) {
    for (size_t offset = 0; offset < answer.bytes;) {
        const Compiled *compiled = (const Compiled *)((const char *)answer.compiled + offset);
        if (compiled->is_narrow)
            plan_note_backlog();
        if (take(compiled, plan))
            install_cached(compiled);
        offset += compiled_bytes(compiled);
    }
}

/* With no code for it in the answer the unit, being hot, asks again. */
void install_finish(unsigned compiler, Plan plan) {
    Answer answer = compiler_answer(compiler);
    const char *error = answer.error;
    if (answer.compiled && answer.is_cached)
        install_servers_records(answer, plan);
    else if (answer.compiled && (!answer.compiled->serial || take(answer.compiled, plan)))
        error = install(answer.compiled, answer.effort, plan);
    if (error) {
        RELAXED_STORE(plan.unit->abandoned, true);
        events_failed("cannot compile %s: %s", function_name(unit_function(plan.unit)), error);
    } else if (answer.compiled) {
        disk_cache_note_change();
    }
}

uint64_t install_cpu_ns(void) {
    return installs.cpu_ns;
}

EXPORTED int aotjit_vm_cold(void) {
    return vm.options.settings.mode != MODE_INTERP && !RELAXED_LOAD(installs.has_final_code);
}
