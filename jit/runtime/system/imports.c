/* ISO C leaves names such as `getpid` and `mmap` to the program, which may have a mock of one, or a
 * variable. The runtime's calls bind to these hidden functions instead, which go on to libc. */
#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/process.h"

#include <fcntl.h>
#include <link.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#ifndef __has_feature /* only linted: the runtime is built by clang */
#define __has_feature(name) 0
#endif

/* ThreadSanitizer has its own in the executable, and must see the calls. */
#if !__has_feature(thread_sanitizer)

// NOLINTBEGIN(bugprone-macro-parentheses, readability-inconsistent-declaration-parameter-name)

#define IMPORT(type, name, parameters, arguments)                                                  \
    type name parameters {                                                                         \
        return LIBC(name) arguments;                                                               \
    }

typedef int (*LibraryVisitor)(struct dl_phdr_info *library, size_t bytes, void *data);

IMPORT(int, dl_iterate_phdr, (LibraryVisitor visit, void *data), (visit, data))
IMPORT(void, explicit_bzero, (void *start, size_t bytes), (start, bytes))
IMPORT(int, fstat, (int file, struct stat *status), (file, status))
IMPORT(int, fstatat, (int folder, const char *path, struct stat *status, int flags),
       (folder, path, status, flags))
IMPORT(int, ftruncate, (int file, off_t bytes), (file, bytes))
IMPORT(uid_t, geteuid, (void), ())
IMPORT(pid_t, getpid, (void), ())
IMPORT(int, getrlimit, (__rlimit_resource_t resource, struct rlimit *limit), (resource, limit))
IMPORT(int, madvise, (void *start, size_t bytes, int advice), (start, bytes, advice))
IMPORT(int, mkdir, (const char *path, mode_t mode), (path, mode))
IMPORT(int, mkostemp, (char *pattern, int flags), (pattern, flags))
IMPORT(void *, mmap, (void *start, size_t bytes, int access, int flags, int file, off_t offset),
       (start, bytes, access, flags, file, offset))
IMPORT(int, mprotect, (void *start, size_t bytes, int access), (start, bytes, access))
IMPORT(int, munmap, (void *start, size_t bytes), (start, bytes))
IMPORT(ssize_t, pread, (int file, void *to, size_t bytes, off_t offset), (file, to, bytes, offset))
IMPORT(int, pthread_setcancelstate, (int state, int *old), (state, old))
IMPORT(int, pthread_sigmask, (int how, const sigset_t *set, sigset_t *old), (how, set, old))
IMPORT(ssize_t, pwrite, (int file, const void *from, size_t bytes, off_t offset),
       (file, from, bytes, offset))
IMPORT(char *, realpath, (const char *path, char *result), (path, result))
IMPORT(int, sched_getaffinity, (pid_t id, size_t bytes, cpu_set_t *cpus), (id, bytes, cpus))
IMPORT(int, sched_getcpu, (void), ())
IMPORT(char *, secure_getenv, (const char *name), (name))
IMPORT(void *, shmat, (int segment, const void *start, int flags), (segment, start, flags))
IMPORT(int, shmctl, (int segment, int command, struct shmid_ds *data), (segment, command, data))
IMPORT(int, shmget, (key_t key, size_t bytes, int flags), (key, bytes, flags))
IMPORT(const char *, sigabbrev_np, (int number), (number))
IMPORT(int, sigaction, (int number, const struct sigaction *action, struct sigaction *old),
       (number, action, old))
IMPORT(int, sigfillset, (sigset_t * set), (set))
IMPORT(int, sigismember, (const sigset_t *set, int number), (set, number))
IMPORT(ssize_t, writev, (int file, const struct iovec *parts, int count), (file, parts, count))

/* LIBC itself calls this. */
unsigned long __getauxval(unsigned long kind);
unsigned long getauxval(unsigned long kind) {
    return __getauxval(kind);
}

/* The exact clock reads the CPU's cycle counter, which strict seccomp makes fatal. */
int clock_gettime(clockid_t clock, struct timespec *time) {
    return LIBC(clock_gettime)(process_is_sealed() ? CLOCK_MONOTONIC_COARSE : clock, time);
}

void *mremap(void *start, size_t bytes, size_t new_bytes, int flags, ...) {
    va_list list;
    va_start(list, flags);
    void *new_start = flags & MREMAP_FIXED ? va_arg(list, void *) : NULL;
    va_end(list);
    return LIBC(mremap)(start, bytes, new_bytes, flags, new_start);
}

int openat(int folder, const char *path, int flags, ...) {
    va_list list;
    va_start(list, flags);
    mode_t mode = flags & O_CREAT ? va_arg(list, mode_t) : 0;
    va_end(list);
    return LIBC(openat)(folder, path, flags, mode);
}

// NOLINTEND(bugprone-macro-parentheses, readability-inconsistent-declaration-parameter-name)

#endif
