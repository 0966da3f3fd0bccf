/* Clocks, threads and waiting. All of it may be used in a signal handler, bar starting a thread. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

uint64_t system_now_ns(void);
uint64_t system_thread_cpu_ns(void);

/* A program may have its own `close`, `open`, `read`, `write`, `stat` or `unlink`, as ISO C allows.
 * So the runtime uses this, and openat, pread and the like. */
int system_close(int file);

/* Sleeps while `word` holds `value`, for `timeout_ns` at most. May return early. */
void system_wait(_Atomic uint32_t *word, uint32_t value, uint64_t timeout_ns);
void system_wake(_Atomic uint32_t *word);

/* A thread of the VM's own: it gets no signals, and leaves the caller's CPU to the program. */
bool system_start_thread(void (*body)(void));
bool system_on_vm_thread(void);
/* The VM's own are not counted. UINT32_MAX if it cannot be told. */
uint32_t system_program_threads(void);
/* For the child of a fork, which has none of them. */
void system_forget_threads(void);
/* A guess that errs towards yes: a signal that has a handler is blocked. */
bool system_in_signal_handler(void);
