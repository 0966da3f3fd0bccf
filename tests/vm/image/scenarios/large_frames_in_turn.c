/* The stack has room for either buffer, but not for both. */
#include "../../hot.h"

enum { BYTES = 5 << 20 };

__attribute__((noinline)) static int use(char *buffer, int seed) {
    memset(buffer, seed, BYTES);
    return buffer[opaque(7)];
}

static int first(void) {
    char buffer[BYTES];
    return use(buffer, 1);
}

__attribute__((noinline)) static int second(void) {
    char buffer[BYTES];
    return use(buffer, 2);
}

int main(void) {
    printf("%d\n", first() + second());
    return 0;
}
