/* What the VM tells: `events=FILE`, `print-compilation`, `perf-map` and warnings. */
#pragma once

#include "jit/runtime/state/vm.h"

typedef struct Effort {
    uint64_t duration_ns;
    uint64_t cpu_ns;
} Effort;

/* Empties the log, unless a running process has it: the program's children inherit the option. */
void events_open(void);
void events_started(void);
void events_finished(size_t code_bytes, uint64_t compiler_cpu_ns, long compiler_rss_kb);

/* For the holder of the lock. */

void events_compiler_loaded(Effort effort);
void events_server_lost(const char *what, const char *reason);
void events_compiled(const Code *code, Effort effort, bool is_cached);
void events_code_cache_full(void);
/* `function` is the new code. */
void events_replaced(Word function);
void events_reloaded(uint32_t number, Word changed, Word added, uint64_t duration_ns);

/* On any thread. */

void events_osr_entry(const Code *code);
void events_deoptimised(const Code *code, const Blame *blame);
void events_retired(const Code *code, CodeState state);
void events_safepoint(uint64_t reach_ns, uint32_t threads);
void events_reload_refused(const char *path, const char *reason);
void events_warn(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* A failure that is only logged, since the user can do nothing about it. */
void events_refrained(const char *message);
/* Only the first failure reaches standard error. */
void events_failed(const char *format, ...) __attribute__((format(printf, 1, 2)));
