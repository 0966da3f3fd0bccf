#include "jit/runtime/compiler.h"

#include "jit/runtime/code_cache.h"
#include "jit/runtime/disk_cache.h"
#include "jit/runtime/events.h"
#include "jit/runtime/symbols.h"
#include "jit/runtime/system.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

static const Plugin *plugin;
static uint32_t last_id;
static _Atomic uint64_t total_cpu_ns;

static Effort begin_effort(void) {
    return (Effort){system_now_ns(), system_thread_cpu_ns()};
}

static Effort end_effort(Effort start) {
    Effort effort = {system_now_ns() - start.duration_ns, system_thread_cpu_ns() - start.cpu_ns};
    total_cpu_ns += effort.cpu_ns;
    return effort;
}

static void *duplicate(const void *bytes, size_t length) {
    void *copy = malloc(length + 1);
    if (!copy)
        abort(); /* as LLVM does, which needs far more */
    return length ? memcpy(copy, bytes, length) : copy;
}

/* Links `draft`, which borrows its memory, and installs a copy. */
static const char *link_and_install(Code draft, Effort start, bool is_cached) {
    const char *error = plugin->link(draft.object, draft.object_bytes, &draft.linked);
    if (error)
        return error;
    if (!code_cache_reserve(draft.linked.bytes)) {
        plugin->release(draft.linked.handle);
        return NULL;
    }
    draft.inlined = duplicate(draft.inlined, draft.inlined_count * sizeof(Word));
    draft.details = duplicate(draft.details, strlen(draft.details) + 1);
    draft.object = vm.options.cache_directory ? duplicate(draft.object, draft.object_bytes) : NULL;
    Code *code = duplicate(&draft, sizeof draft);
    Effort effort = end_effort(start);
    events_compiled(code, effort, is_cached);
    code_cache_install(code);
    policy_installed(code, effort.duration_ns);
    return NULL;
}

static void install_cached(Code draft) {
    draft.id = ++last_id;
    link_and_install(draft, begin_effort(), true); /* if it fails, the unit is compiled afresh */
}

static const char *open_plugin(void) {
    static const Host host = {&image, symbols_resolve};
    const char *path = secure_getenv("AOTJIT_COMPILER");
    void *library = dlopen(path && *path ? path : aotjit_compiler_path, RTLD_LAZY | RTLD_LOCAL);
    const Plugin *found = library ? dlsym(library, PLUGIN_SYMBOL) : NULL;
    if (!found)
        return dlerror();
    if (strcmp(found->version, vm_version) != 0)
        return "the compiler plug-in has changed since this program was linked; link it again";
    const char *error = found->start(&host);
    plugin = error ? NULL : found;
    return error;
}

bool compiler_load(void) {
    static bool has_tried;
    if (has_tried)
        return plugin != NULL;
    has_tried = true;
    Effort start = begin_effort();
    const char *error = open_plugin();
    if (!plugin) {
        events_failed("cannot load the compiler: %s", error);
        return false;
    }
    events_compiler_loaded(end_effort(start));
    if (vm.options.cache_directory)
        disk_cache_load(plugin->describe_cpu(), install_cached);
    return true;
}

void compiler_compile(Plan plan) {
    Effort start = begin_effort();
    CompileRequest request = policy_request(plan);
    request.id = ++last_id;
    Compilation result;
    const char *error = plugin->compile(&request, &result);
    if (!error) {
        char *details = events_describe(&result);
        Code draft = {.unit = plan.unit,
                      .id = request.id,
                      .level = plan.level,
                      .inlined = result.inlined,
                      .inlined_count = result.inlined_count,
                      .details = details ? details : "",
                      .object = result.object,
                      .object_bytes = result.object_bytes};
        error = link_and_install(draft, start, false);
        free(details);
    }
    if (error) {
        RELAXED_STORE(plan.unit->abandoned, true);
        events_failed("cannot compile %s: %s", image_function_name(&image, request.function),
                      error);
    } else if (vm.options.cache_directory && level_is_final(plan.level)) {
        disk_cache_save();
    }
}

void compiler_release(void *handle) {
    plugin->release(handle);
}

uint64_t compiler_cpu_ns(void) {
    return total_cpu_ns;
}
