/* Files, by system calls that are not points of cancellation. */
#pragma once

#include "jit/runtime/system/libraries.h"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

static inline int files_close(int file) {
    return (int)LIBC(syscall)(SYS_close, file);
}

/* As much of a file in /proc as fits. False if there is nothing. */
static inline bool files_read_text(const char *path, char *text, size_t bytes) {
    int file = (int)LIBC(syscall)(SYS_openat, AT_FDCWD, path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    long length = LIBC(syscall)(SYS_read, file, text, bytes - 1);
    files_close(file);
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}
