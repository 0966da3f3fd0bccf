/* Named sections, assembly at file scope, and a function chosen by the dynamic linker. */
#include "../hot.h"

__attribute__((used, section("weights"))) static const int first_weight = 3;
__attribute__((used, section("weights"))) static const int second_weight = 40;
extern const int __start_weights[], __stop_weights[];

__asm__(
    ".pushsection .rodata\n.balign 4\n.globl from_assembly\nfrom_assembly: .long 77\n.popsection");
extern const int from_assembly;

static int triple(int value) {
    return value * 3;
}

/* Runs during relocation, before any constructor. */
int (*native_choose(void))(int) {
    return triple;
}

int chosen(int value) __attribute__((ifunc("native_choose")));

static uint64_t linked(int round) {
    int sum = from_assembly;
    for (const int *weight = __start_weights; weight < __stop_weights; weight++)
        sum += *weight * round;
    return chosen(sum);
}

int main(void) {
    RUN_HOT(linked);
    return 0;
}
