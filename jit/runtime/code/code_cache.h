/* The life of generated code: alive, then not entrant once it has been replaced or has failed a
 * guard, then a zombie, and freed, once no thread can be inside it. */
#pragma once

#include "jit/runtime/state/vm.h"

/* For the holder of the lock. */

/* False, with a warning the first time, if the bound would be passed. */
bool code_cache_reserve(size_t bytes);
void code_cache_install(Code *code);
/* Every Code there has been, through `older`. */
Code *code_cache_newest(void);

/* On any thread. */

/* False if another thread got there first. */
bool code_cache_invalidate(Code *code);
/* Now and then, frees the code that no thread can be inside. */
void code_cache_sweep(void);
bool code_cache_has_room(void);
size_t code_cache_bytes(void);
/* For a harness that waits for steady state: grows whenever code is installed or thrown away. */
unsigned aotjit_vm_changes(void);

static inline bool code_contains(const Code *code, const void *address) {
    return (uintptr_t)address - (uintptr_t)code->linked.entry <= code->linked.bytes;
}
