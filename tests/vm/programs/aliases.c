/* Aliases, weak definitions, weak references that stay null, and renamed symbols. */
#include "../hot.h"

int counter = 5;
extern int counter_alias __attribute__((alias("counter")));

int original(int value) {
    return value * 3 + counter;
}

int alias(int value) __attribute__((alias("original")));

__attribute__((weak)) int replaceable(int value) {
    return value + 1;
}

extern int absent_function(int) __attribute__((weak));
extern int absent_variable __attribute__((weak));
extern int magnitude(int) __asm__("abs");

static uint64_t symbols(int round) {
    *(volatile int *)&counter_alias = round;
    uint64_t hash = mix(*(volatile int *)&counter, replaceable(magnitude(-round)));
    hash = mix(hash, absent_function ? absent_function(round) : -1);
    hash = mix(hash, &absent_variable ? absent_variable : -2);
    return mix(hash, alias(round));
}

int main(void) {
    RUN_HOT(symbols);
    return 0;
}
