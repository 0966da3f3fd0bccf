/* The life of generated code: alive, then not entrant once it has been replaced or has failed a
 * guard, then a zombie, and freed, once nothing can return into it. */
#pragma once

#include "jit/runtime/state/vm.h"

/* For the holder of the lock. */

bool code_cache_fits(size_t bytes);
/* False, with a warning the first time, if the bound would be passed. */
bool code_cache_reserve(size_t bytes);
void code_cache_install(Code *code);
/* Has calls go to a function that a reload has just made current. */
void code_cache_redirect(Word function);
/* Keeps it for good, and lets the unwinder find it. It needs no unit. */
void code_cache_add_native(Code *code);
size_t code_cache_baseline_bytes(void);
/* Baseline code is never freed, so it may have only half of the cache. */
size_t code_cache_room_for_baseline(void);
/* `entry` is NULL if calls must go on reaching it through the interpreter's. */
void code_cache_install_baseline(Code *code, const Baseline *baseline, void *entry);

typedef enum Urgency { SWEEP_IF_CHEAP, SWEEP_FOR_ROOM } Urgency;
/* Frees the not entrant code to which no word in memory points. */
void code_cache_sweep(Urgency urgency);

/* On any thread. */

/* False if another thread got there first. */
bool code_cache_invalidate(Code *code);
/* Or may have, after a sweep. */
bool code_cache_has_room(void);
size_t code_cache_bytes(void);
/* For a harness that waits for steady state: grows whenever code is installed or thrown away. */
unsigned aotjit_vm_changes(void);

static inline bool code_contains(const Code *code, uintptr_t address) {
    return address - (uintptr_t)code->linked.entry <= code->linked.bytes;
}
