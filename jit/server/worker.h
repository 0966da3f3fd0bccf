/* A compiler's process, which the server drives as a program would. Each has one user at a time. */
#pragma once

#include "jit/common/exchange.h"
#include "jit/server/wire.h"

#include <sys/types.h>

/* Zeros while there is no process. */
typedef struct Worker {
    pid_t id;
    Exchange *exchange;
} Worker;

/* What a compiler needs to know of a program. */
typedef struct Subject {
    Hello hello;
    Cpu cpu;
    char *tables; /* its source tables */
    size_t table_bytes, live_bytes;
} Subject;

/* `path` must last. */
void worker_set_compiler(const char *path);

/* Starts the process if need be. Returns why there is no answer, or NULL if the worker's Exchange
 * has one. */
const char *worker_compile(Worker *worker, const Subject *subject, const Query *query,
                           const char *live);
/* A compiler ends by itself when it has no work. */
void worker_tidy(Worker *worker);
void worker_stop(Worker *worker);
/* For the server's end, on any thread: the other functions block from then on. */
void worker_stop_all(void);
