#include "jit/server/worker.h"

#include "jit/common/futex.h"

#include <glib.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/shm.h>
#include <sys/wait.h>

enum { LOOK_NS = 100 * NS_PER_MS }; /* a compiler that dies wakes nobody */

static const uint64_t LONGEST_COMPILE_NS = UINT64_C(60) * NS_PER_SECOND;
static const char HAS_ENDED[] = "its compiler ended without an answer";

static struct {
    const char *compiler_path;
    GMutex lock; /* so that no number is signalled once its process has been waited for */
    GList *ids;
} workers;

void worker_set_compiler(const char *path) {
    workers.compiler_path = path;
}

static bool has_ended(Worker *worker, bool should_kill) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&workers.lock);
    if (worker->id && should_kill)
        kill(worker->id, SIGKILL);
    if (worker->id && waitpid(worker->id, NULL, should_kill ? 0 : WNOHANG) != 0) {
        workers.ids = g_list_remove(workers.ids, GINT_TO_POINTER(worker->id));
        worker->id = 0;
    }
    return !worker->id;
}

void worker_stop(Worker *worker) {
    has_ended(worker, true);
    if (worker->exchange)
        shmdt(worker->exchange);
    worker->exchange = NULL;
}

void worker_tidy(Worker *worker) {
    if (has_ended(worker, false))
        worker_stop(worker);
}

void worker_stop_all(void) {
    g_mutex_lock(&workers.lock);
    for (const GList *each = workers.ids; each; each = each->next) {
        kill(GPOINTER_TO_INT(each->data), SIGKILL);
        waitpid(GPOINTER_TO_INT(each->data), NULL, 0);
    }
}

/* Returns the segment's id, or -1. */
static int open_exchange(Worker *worker, const Subject *subject) {
    int segment = shmget(IPC_PRIVATE, sizeof(Exchange) + subject->live_bytes, SHM_NORESERVE | 0600);
    Exchange *exchange = shmat(segment, NULL, 0);
    shmctl(segment, IPC_RMID, NULL);
    if ((intptr_t)exchange == -1)
        return -1;
    exchange->layout = subject->hello.layout;
    exchange->cpu = subject->cpu;
    exchange->is_compilers_turn = true;
    worker->exchange = exchange;
    return segment;
}

static void spawn(Worker *worker, int segment, const char *identity, int source) {
    char id[16];
    snprintf(id, sizeof id, "%d", segment);
    const char *arguments[] = {workers.compiler_path, vm_version, id, identity, NULL};
    const char *environment[] = {COMPILER_TUNABLES, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, source, STDIN_FILENO);
    g_mutex_lock(&workers.lock);
    if (posix_spawn(&worker->id, arguments[0], &actions, NULL, (char **)arguments,
                    (char **)environment) == 0)
        workers.ids = g_list_prepend(workers.ids, GINT_TO_POINTER(worker->id));
    g_mutex_unlock(&workers.lock);
    posix_spawn_file_actions_destroy(&actions);
}

static const char *await_answer(Worker *worker) {
    _Atomic uint32_t *turn = &worker->exchange->is_compilers_turn;
    uint64_t until_ns = clock_now_ns() + LONGEST_COMPILE_NS;
    for (;;) {
        futex_wait(syscall, turn, true, LOOK_NS);
        bool is_gone = has_ended(worker, false);
        if (!*turn)
            return NULL;
        if (is_gone)
            return HAS_ENDED;
        if (clock_now_ns() > until_ns)
            return "its compiler takes too long";
    }
}

static const char *start(Worker *worker, const Subject *subject) {
    worker_stop(worker);
    int segment = open_exchange(worker, subject), source = memfd_create("program", MFD_CLOEXEC);
    if (segment >= 0 &&
        write(source, subject->tables, subject->table_bytes) == (ssize_t)subject->table_bytes)
        spawn(worker, segment, subject->hello.identity, source);
    close(source);
    bool is_ready = worker->id && !await_answer(worker) && !*worker->exchange->error;
    return is_ready ? NULL : "it cannot start its compiler, which may have changed since it began";
}

static const char *ask(Worker *worker, const Subject *subject, const Query *query,
                       const char *live) {
    Exchange *exchange = worker->exchange;
    memcpy(exchange_live_tables(exchange), live, subject->live_bytes);
    exchange->code_address = query->code_address;
    exchange->request = query->request;
    exchange->is_compilers_turn = true;
    futex_wake(syscall, &exchange->is_compilers_turn);
    return await_answer(worker);
}

const char *worker_compile(Worker *worker, const Subject *subject, const Query *query,
                           const char *live) {
    /* One that is running may end for lack of work just as it is asked. */
    const char *error = has_ended(worker, false) ? HAS_ENDED : ask(worker, subject, query, live);
    if (error == HAS_ENDED && !(error = start(worker, subject)))
        error = ask(worker, subject, query, live);
    return error;
}
