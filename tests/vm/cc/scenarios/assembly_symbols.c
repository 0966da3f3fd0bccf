/* x86-64 assembly that names symbols in its text. Only the functions named native_* need to be. */
#include "../../hot.h"

__attribute__((used)) static const int primes[] = {2, 3, 5};
int only_in_assembly = 40, written_by_assembly;
__asm__(".macro triple register\nimul $3, \\register\n.endm\n"
        ".pushsection .rodata\nfile_scope: .long 9\n.popsection");

static uint64_t native_reads(int round) {
    __asm__("add primes+8(%%rip), %0\n"
            "add only_in_assembly(%%rip), %0\n"
            "add file_scope(%%rip), %0"
            : "+r"(round));
    return (uint64_t)round;
}

static void native_store(int value) {
    __asm__ volatile("mov %0, written_by_assembly(%%rip)" : : "r"(value) : "memory");
}

static uint64_t sees_the_store(int round) {
    native_store(round);
    return (uint64_t)written_by_assembly;
}

static uint64_t native_macro(int round) {
    __asm__("triple %0" : "+r"(round));
    return (uint64_t)round;
}

static uint64_t native_own_data(int round) {
    __asm__ volatile(".pushsection .data\n1: .long 0\n.popsection\n"
                     "add %0, 1b(%%rip)\nmov 1b(%%rip), %0"
                     : "+r"(round));
    return (uint64_t)round;
}

static uint64_t local_labels(int round) {
    __asm__("test $1, %0\njz 1f\nneg %0\n1:\nadd %1, %0" : "+r"(round) : "m"(primes[1]) : "cc");
    return (uint64_t)round;
}

int main(void) {
    RUN_HOT(native_reads);
    RUN_HOT(sees_the_store);
    RUN_HOT(native_macro);
    RUN_HOT(native_own_data);
    RUN_HOT(local_labels);
    return 0;
}
