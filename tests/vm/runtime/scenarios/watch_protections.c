/* A library to preload: it reports each request for executable memory on standard error. */
#include <stdio.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

static void report(int protection) {
    if (protection & PROT_EXEC)
        fputs(protection & PROT_WRITE ? "writable and executable\n" : "executable\n", stderr);
}

int mprotect(void *addr, size_t len, int prot) {
    report(prot);
    return (int)syscall(SYS_mprotect, addr, len, prot);
}

void *mmap(void *addr, size_t len, int prot, int flags, int fd, off_t offset) {
    report(prot);
    return (void *)syscall(SYS_mmap, addr, len, prot, flags, fd, offset);
}

void *mmap64(void *, size_t, int, int, int, off_t) __attribute__((alias("mmap")));
