/* The VM's start and end. */
#include "jit/runtime/code/code_cache.h"
#include "jit/runtime/code/symbols.h"
#include "jit/runtime/state/events.h"
#include "jit/runtime/state/vm.h"
#include "jit/runtime/system/system.h"
#include "jit/runtime/tiering/install.h"
#include "jit/runtime/tiering/queue.h"
#include "jit/runtime/tiering/safepoint.h"

#include <errno.h>
#include <stdlib.h>

/* The earliest priority that is not the C library's, so as to precede the program's constructors.
 */
__attribute__((constructor(101))) static void start(void) {
    int saved_errno = errno;
    vm.started_ns = clock_now_ns();
    vm.options = options_parse(secure_getenv("AOTJIT_OPTIONS"));
    events_open();
    symbols_prepare();
    vm.units = system_map((unit_count() + 1) * sizeof(Unit));
    if (!vm.units)
        events_failed("no memory for the counters");
    if (vm.options.settings.safepoints != POLLS_NONE)
        safepoint_start();
    events_started();
    errno = saved_errno;
}

__attribute__((destructor(101))) static void finish(void) {
    queue_close();
    events_finished(code_cache_bytes(), compiler_cpu_ns());
}
