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

static __attribute__((noinline)) int count_features(void) {
    int count = 0;
    while (count < opaque(3))
        count++;
    return count;
}

/* Runs during relocation, before any constructor and before libc can be called. */
int (*native_choose(void))(int) {
    return count_features() == 3 ? triple : NULL;
}

int chosen(int value) __attribute__((ifunc("native_choose")));
/* So the choice is made before the calls of libraries are bound. */
static int (*volatile chosen_early)(int) = chosen;

static uint64_t linked(int round) {
    int sum = from_assembly;
    for (const int *weight = __start_weights; weight < __stop_weights; weight++)
        sum += *weight * round;
    return chosen(chosen_early(sum));
}

int main(void) {
    RUN_HOT(linked);
    return 0;
}
