#include "jit/runtime/system/spare.h"

#include "jit/runtime/system/process.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdint.h>
#include <sys/mman.h>

enum { GUARD_BYTES = 64 << 10 }; /* a whole number of pages on every CPU */

/* The last one released, since a recursion that has needed one will soon need it again. */
static _Atomic(Spare *) idle;

static void unmap(Spare *spare) {
    if (spare && !process_is_sealed())
        munmap((char *)(spare + 1) - spare->bytes - GUARD_BYTES, GUARD_BYTES + spare->bytes);
}

static Spare *map(size_t bytes) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK;
    char *guard = mmap(NULL, GUARD_BYTES + bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
    if (guard == MAP_FAILED)
        return NULL;
    mprotect(guard, GUARD_BYTES, PROT_NONE);
    Spare *spare = (Spare *)(guard + GUARD_BYTES + bytes) - 1;
    spare->bytes = bytes;
    return spare;
}

Spare *spare_take(size_t bytes) {
    bytes += -bytes % GUARD_BYTES;
    Spare *spare = atomic_exchange(&idle, NULL);
    if (spare && spare->bytes == bytes)
        return spare;
    int saved_errno = errno;
    unmap(spare);
    spare = process_is_sealed() ? NULL : map(bytes);
    errno = saved_errno;
    return spare;
}

void spare_release(Spare *spare) {
    if (spare)
        unmap(atomic_exchange(&idle, spare));
}

bool spare_holds(const Spare *spare, const void *address) {
    return spare && (uintptr_t)spare - (uintptr_t)address < spare->bytes;
}

/* The frame pointer keeps the old stack's place, and the unwind table says so. */
#define DEFINE_SPARE_CALL(instructions)                                                            \
    __asm__(".pushsection .text; .p2align 4; .globl spare_call; .hidden spare_call;"               \
            ".type spare_call, %function; spare_call: .cfi_startproc;" instructions                \
            ".cfi_endproc; .size spare_call, . - spare_call; .popsection")

#if defined(__x86_64__)
DEFINE_SPARE_CALL("push %rbp; .cfi_def_cfa_offset 16; .cfi_offset %rbp, -16;"
                  "mov %rsp, %rbp; .cfi_def_cfa_register %rbp;"
                  "mov %rdx, %rsp; call *%rsi;"
                  "leave; .cfi_def_cfa %rsp, 8; ret;");
#elif defined(__aarch64__)
DEFINE_SPARE_CALL("stp x29, x30, [sp, -16]!; .cfi_def_cfa_offset 16;"
                  ".cfi_offset x29, -16; .cfi_offset x30, -8;"
                  "mov x29, sp; .cfi_def_cfa_register x29;"
                  "mov sp, x2; blr x1; mov sp, x29;"
                  "ldp x29, x30, [sp], 16; .cfi_def_cfa sp, 0; .cfi_restore x29; .cfi_restore x30;"
                  "ret;");
#else
void spare_call(void *argument, void (*body)(void *), Spare *spare) {
    (void)spare;
    body(argument);
}
#endif
