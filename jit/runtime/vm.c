/* The VM's start and end. */
#include "jit/runtime/vm.h"

#include "jit/runtime/code_cache.h"
#include "jit/runtime/compiler.h"
#include "jit/runtime/events.h"
#include "jit/runtime/safepoint.h"
#include "jit/runtime/system.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/mman.h>

Vm vm;

const Image image = {
#define TABLE_FIELDS(name, type, meaning) aotjit_##name, &aotjit_##name##_length,
    IMAGE_TABLES(TABLE_FIELDS)
#undef TABLE_FIELDS
};

/* The earliest priority that is not the C library's, so as to precede the program's constructors.
 */
__attribute__((constructor(101))) static void start(void) {
    int saved_errno = errno;
    vm.started_ns = system_now_ns();
    vm.options = options_parse(secure_getenv("AOTJIT_OPTIONS"));
    events_open();
    void *units = mmap(NULL, (unit_count() + 1) * sizeof(Unit), PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (units == MAP_FAILED)
        events_failed("no memory for the counters");
    else
        vm.units = units;
    if (vm.options.settings.safepoints != POLLS_NONE)
        safepoint_start();
    events_started();
    errno = saved_errno;
}

__attribute__((destructor(101))) static void finish(void) {
    events_finished(code_cache_bytes(), compiler_cpu_ns());
}
