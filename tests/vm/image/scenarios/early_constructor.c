/* A constructor that could be run at build time must still come after one that LLVM does not see.
 */
#include <stdio.h>

static int order;

static void first(void) {
    order = order * 10 + 1;
}

__attribute__((used, section(".preinit_array"))) static void (*early)(void) = first;

__attribute__((constructor)) static void second(void) {
    order = order * 10 + 2;
}

int main(void) {
    printf("%d\n", order);
    return 0;
}
