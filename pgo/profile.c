/* Linked into an instrumented program, to decide what its profile covers: the kernels' calls, in
 * whichever process they do their work, and not the set-up or the teardown.
 *
 * Each compiler's runtime can add the counters to the profile on disk, and can clear them. At each
 * boundary every process flushes: it adds its counters if they count, and clears them. A forked
 * child does so from a thread of its own, and also when it leaves; train.sh has the linker send the
 * ways of leaving that skip exit handlers through here. */
#include "harness/train.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#if __has_include(<sys/single_threaded.h>)
#include <sys/single_threaded.h>
#else
#define __libc_single_threaded 0
#endif

/* NOLINTBEGIN(bugprone-reserved-identifier): the runtimes and the linker choose these names. */
#ifdef VM_PROFILE
int aotjit_profile_save(void);
void aotjit_profile_clear(void);
#define add_counters aotjit_profile_save
#define clear_counters aotjit_profile_clear
#elif defined __clang__
int __llvm_profile_dump(void);
void __llvm_profile_reset_counters(void);
#define add_counters __llvm_profile_dump
#define clear_counters __llvm_profile_reset_counters
#else
void __gcov_dump(void);
void __gcov_reset(void);
#define add_counters __gcov_dump
#define clear_counters __gcov_reset
#endif

_Noreturn void __real__exit(int status);
long __real_syscall(long number, ...);
long __real_kill(long pid, long number, long third, long fourth, long fifth, long sixth);
int __real_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*start)(void *), void *argument);
int __real_execve(const char *path, char *const argv[], char *const environment[]);
int __real_execv(const char *path, char *const argv[]);
int __real_execvp(const char *file, char *const argv[]);

enum { MAX_CHILDREN = 1024, POLL_NS = 1000000, PATIENCE_POLLS = 2000 };

typedef struct {
    pthread_mutex_t alive; /* robust, and held by the child: it is free again however that ends */
    atomic_uint flushed;   /* the last request that it has obeyed */
    atomic_llong unsaved_ns;
    pid_t pid;
} Child;

/* In memory that all the processes share. */
static struct {
    atomic_bool counting, threaded, out_of_space;
    atomic_uint request;
    atomic_int places_used;
    atomic_llong saved_ns, lost_ns; /* CPU time whose counts are in the profile, or died unsaved */
    pid_t first_pid;
    Child children[MAX_CHILDREN];
} *family;

static pthread_mutex_t flushing = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static Child *self; /* NULL in the first process */
static int64_t flushed_at_ns;

static int64_t cpu_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static void wait_a_moment(void) {
    clock_nanosleep(CLOCK_MONOTONIC, 0, &(struct timespec){.tv_nsec = POLL_NS}, NULL);
}

static void lock(void) {
    pthread_mutex_lock(&flushing);
}

static void unlock(void) {
    pthread_mutex_unlock(&flushing);
}

static void flush(void) {
    const int callers_errno = errno;
    lock();
    if (family->counting) {
        family->saved_ns += cpu_ns() - flushed_at_ns;
        errno = 0;
        add_counters();
        if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG)
            family->out_of_space = true;
    }
    clear_counters();
    flushed_at_ns = cpu_ns();
    if (self)
        self->unsaved_ns = 0;
    unlock();
    errno = callers_errno;
}

/* Counters that have been added and not cleared are not added again when the process exits. */
static void flush_for_good(void) {
    lock();
    flush();
    add_counters();
    unlock();
}

/* Whether the place was free. The caller then holds it. */
static bool take_place(Child *child) {
    const int result = pthread_mutex_trylock(&child->alive);
    if (result == EOWNERDEAD)
        pthread_mutex_consistent(&child->alive);
    else if (result != 0)
        return false;
    child->pid = 0;
    family->lost_ns += atomic_exchange(&child->unsaved_ns, 0);
    return true;
}

static bool has_flushed(Child *child, unsigned request) {
    if (!take_place(child))
        return child == self || (int)(child->flushed - request) >= 0;
    pthread_mutex_unlock(&child->alive);
    return true;
}

static void flush_children(void) {
    const unsigned request = ++family->request;
    int polls = 0;
    for (int i = 0; i < family->places_used; i++)
        while (!has_flushed(&family->children[i], request) && polls++ < PATIENCE_POLLS)
            wait_a_moment();
}

/* Until the thread that forked has ended, or this one would keep the child alive. */
static void *obey_requests(void *unused) {
    while (!take_place(self)) {
        const unsigned request = family->request;
        if (self->flushed != request)
            flush();
        self->flushed = request;
        lock();
        self->unsaved_ns = family->counting ? cpu_ns() - flushed_at_ns : 0;
        unlock();
        wait_a_moment();
    }
    flush();
    return unused;
}

static void begin_child(void) {
    flushing = (pthread_mutex_t)PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
    clear_counters();
    flushed_at_ns = cpu_ns();
    atexit(flush_for_good);
    at_quick_exit(flush);
    self = NULL;
    for (int i = 0; i < MAX_CHILDREN && !self; i++) {
        if (take_place(&family->children[i]))
            self = &family->children[i];
        atomic_compare_exchange_strong(&family->places_used, &(int){i}, i + 1);
    }
    if (!self)
        return;
    self->flushed = family->request;
    self->pid = getpid();
    sigset_t all, theirs;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &theirs);
    __real_pthread_create(&(pthread_t){0}, NULL, obey_requests, NULL);
    pthread_sigmask(SIG_SETMASK, &theirs, NULL);
}

static __attribute__((constructor(101))) void begin_family(void) {
    family = mmap(NULL, sizeof *family, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (family == MAP_FAILED)
        abort();
    family->first_pid = getpid();
    pthread_mutexattr_t shared;
    pthread_mutexattr_init(&shared);
    pthread_mutexattr_setpshared(&shared, PTHREAD_PROCESS_SHARED);
    pthread_mutexattr_setrobust(&shared, PTHREAD_MUTEX_ROBUST);
    for (int i = 0; i < MAX_CHILDREN; i++)
        pthread_mutex_init(&family->children[i].alive, &shared);
    pthread_atfork(lock, unlock, begin_child);
}

/* A child that is left running could disturb the next training process. */
static __attribute__((destructor(101))) void end_family(void) {
    for (int i = 0; getpid() == family->first_pid && i < family->places_used; i++)
        if (!take_place(&family->children[i]) && family->children[i].pid > 0)
            __real_syscall(SYS_kill, family->children[i].pid, SIGKILL);
}

void harness_profile_count(bool counting) {
    flush();
    flush_children();
    family->counting = counting;
}

/* What is wrong with the profile, in train.sh's words; or NULL. */
static const char *flaw(void) {
    if (family->out_of_space)
        return "out-of-space";
#if !defined ATOMIC_COUNTERS && !defined VM_PROFILE  /* the VM has no atomic ones */
    if (family->threaded || !__libc_single_threaded) /* the latter sees a library's threads */
        return "threads";
#endif
    return family->lost_ns > family->saved_ns ? "missed" : NULL;
}

void harness_profile_end(void) {
    harness_profile_count(false);
    flush_for_good();
    /* The word is the target of a link, which needs no block on a disk that may be full. */
    const char *word = flaw(), *path = getenv("AOTJIT_FLAW");
    if (word && path && symlink(word, path) != 0)
        abort();
}

_Noreturn void __wrap__exit(int status) {
    if (family->counting)
        flush();
    __real__exit(status);
}

_Noreturn void __wrap__Exit(int status) {
    __wrap__exit(status);
}

int __wrap_execve(const char *path, char *const argv[], char *const environment[]) {
    flush();
    return __real_execve(path, argv, environment);
}

int __wrap_execv(const char *path, char *const argv[]) {
    flush();
    return __real_execv(path, argv);
}

int __wrap_execvp(const char *file, char *const argv[]) {
    flush();
    return __real_execvp(file, argv);
}

/* In whole words, since a workload may have a function of its own by this name. */
long __wrap_kill(long pid, long number, long third, long fourth, long fifth, long sixth) {
    const int sent = (int)number;
    if (family->counting && (sent == SIGKILL || sent == SIGTERM || sent == SIGINT)) {
        flush();
        flush_children();
    }
    return __real_kill(pid, number, third, fourth, fifth, sixth);
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*start)(void *), void *argument) {
    family->threaded = true;
    return __real_pthread_create(thread, attributes, start, argument);
}

long __wrap_syscall(long number, ...) {
    va_list list;
    va_start(list, number);
    long words[6];
    for (int i = 0; i < 6; i++)
        words[i] = va_arg(list, long);
    va_end(list);
    if (number == SYS_exit || number == SYS_exit_group)
        flush();
    /* Or the child's exit status would be that of the thread that obeys requests. */
    if (number == SYS_exit && self && gettid() == getpid())
        number = SYS_exit_group;
    return __real_syscall(number, words[0], words[1], words[2], words[3], words[4], words[5]);
}
/* NOLINTEND(bugprone-reserved-identifier) */
