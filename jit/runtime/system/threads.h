/* The program's threads, and the VM's own. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

/* Set while this thread does the VM's work, which may call the program's `strlen` or the like. */
extern _Thread_local bool threads_is_in_vm;

/* Where the VM's work should go, to leave this CPU to the program. */
cpu_set_t threads_other_cpus(void);
/* A thread of the VM's own, which gets no signals. Returns 0 or an errno. */
int threads_start(pthread_t *thread, void (*body)(void));
/* The VM's own are not counted. UINT32_MAX if it cannot be told. */
uint32_t threads_in_program(void);
/* For the child of a fork, which has none of the VM's. */
void threads_forget(void);
