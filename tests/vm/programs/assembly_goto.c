/* asm goto: assembly that chooses the next block. */
#include "../hot.h"

static uint64_t native_parity(int round) {
#ifdef __x86_64__
    __asm__ goto("testl $1, %0; jnz %l1" : : "r"(round) : "cc" : odd);
#else
    __asm__ goto("tbnz %w0, #0, %l1" : : "r"(round) : : odd);
#endif
    return noise(round, 0);
odd:
    return noise(round, 1);
}

int main(void) {
    RUN_HOT(native_parity);
    return 0;
}
