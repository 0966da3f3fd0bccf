/* The program's start, forks and end. */
#include "jit/runtime/code/code_cache.h"
#include "jit/runtime/compile_client/compiler.h"
#include "jit/runtime/reload/room.h"
#include "jit/runtime/reload/watcher.h"
#include "jit/runtime/state/events.h"
#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/lock.h"
#include "jit/runtime/system/memory.h"
#include "jit/runtime/system/process.h"
#include "jit/runtime/system/stack.h"
#include "jit/runtime/system/threads.h"
#include "jit/runtime/tiering/install.h"
#include "jit/runtime/tiering/queue.h"
#include "jit/runtime/tiering/safepoint.h"
#include "jit/runtime/tiering/windows.h"
#include "jit/runtime/training/training.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void before_fork(void) {
    if (process_standing() != PROCESS_OFF_LIMITS)
        lock_take();
}

static void after_fork_in_parent(void) {
    if (threads_is_in_vm)
        lock_release();
}

static void after_fork_in_child(void) {
    if (!threads_is_in_vm)
        return;
    queue_forget();
    training_forget();
    lock_release();
    watcher_follow_fork();
}

static void start(void) {
    int saved_errno = errno;
    vm.born_ns = vm.started_ns = clock_now_ns();
    vm.options = options_parse(secure_getenv("AOTJIT_OPTIONS"));
    events_open();
    libraries_prepare();
    tables_start();
    if (vm.options.reload)
        room_make();
    size_t unit_count = (size_t)tables_capacities.functions + tables_capacities.loops;
    vm.units = process_claim() ? memory_reserve(NULL, (unit_count + 1) * sizeof(Unit)) : NULL;
    if (!vm.units)
        events_failed("cannot map the counters: %s", strerrordesc_np(errno));
    training_start();
    windows_start();
    stack_read_limits();
    pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
    if (vm.options.settings.safepoints != POLLS_NONE)
        safepoint_start();
    events_started();
    if (vm.options.reload && vm.units) {
        watcher_prepare();
        watcher_start();
    }
    errno = saved_errno;
}

static void finish(void) {
    training_save();
    if (queue_was_used())
        queue_close();
    events_finished(code_cache_bytes(), compiler_cpu_ns() + install_cpu_ns(),
                    aotjit_vm_compiler_rss_kb());
}

/* Outside all of the program's constructors and destructors, whose priorities start at 101. */
__attribute__((used, section(".init_array.100"))) static void (*const START)(void) = start;
__attribute__((used, section(".fini_array.100"))) static void (*const FINISH)(void) = finish;
