/* A program may have its own `close`, `open`, `read`, `write`, `stat` or `unlink`, as ISO C allows.
 * So the runtime uses what is here, and openat, pread and the like. */
#pragma once

#include <sys/syscall.h>
#include <unistd.h>

static inline int files_close(int file) {
    return (int)syscall(SYS_close, file);
}
