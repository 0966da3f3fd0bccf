/* Inline assembly with tied, memory, immediate and several outputs. */
#include "../hot.h"

static uint64_t assembly(int round) {
    uint64_t value = noise(round, 0), high = 0, in_memory = round;
    __asm__ volatile("" : "+r"(value) : : "memory");
#ifdef __x86_64__
    __asm__("rolq %1, %0" : "+r"(value) : "i"(13) : "cc");
    __asm__("mulq %2" : "+a"(value), "=d"(high) : "r"(in_memory) : "cc");
    __asm__("addq %1, %0" : "+m"(in_memory) : "r"(high) : "cc");
#endif
    return mix(mix(value, high), in_memory);
}

int main(void) {
    RUN_HOT(assembly);
    return 0;
}
