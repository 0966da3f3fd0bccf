/* Memory, threads and signals. All of it may be used in a signal handler, bar starting a thread. */
#pragma once

#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A program may have its own `close`, `open`, `read`, `write`, `stat` or `unlink`, as ISO C allows.
 * So the runtime uses this, and openat, pread and the like. */
int system_close(int file);

/* Zeroed pages, for munmap to free; NULL if there are none. */
void *system_map(size_t bytes);
/* The same in small pieces that are never freed, for the holder of the lock. */
void *system_allocate(size_t bytes);

/* Set while this thread does the VM's work, which may call the program's own `strlen` or the like.
 */
extern _Thread_local bool system_is_in_vm;

/* Where the VM's work should go, to leave this CPU to the program. */
cpu_set_t system_other_cpus(void);
/* A thread of the VM's own, which gets no signals. */
bool system_start_thread(void (*body)(void));
/* The VM's own are not counted. UINT32_MAX if it cannot be told. */
uint32_t system_program_threads(void);
/* For the child of a fork, which has none of them. */
void system_forget_threads(void);

/* Returns the mask as it was. */
sigset_t system_block_signals(void);
/* A guess that errs towards yes: a signal that has a handler is blocked. */
bool system_in_signal_handler(void);
