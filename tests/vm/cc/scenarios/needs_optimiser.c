/* Code that counts on an optimiser, in the way that a macro chooses. */
#include "../../hot.h"

#if defined UNDEFINED
void bad_width(void);
#elif defined FORBIDDEN
__attribute__((error("the width must be a power of two"), noinline)) void bad_width(void) {
    abort();
}
#else
#define bad_width abort
#endif

#ifndef WIDTH
#define WIDTH 8
#endif

static inline int bits_set(int value) {
    int count = 0;
    for (; value; value /= 2)
        count += value % 2;
    return count;
}

static inline int checked(int width) {
    if (bits_set(width) != 1)
        bad_width();
    return width;
}

static inline bool is_known(int value) {
    return __builtin_constant_p(value);
}

static inline bool is_double_known(int value) {
    return is_known(2 * value);
}

static inline int plus(int value, int constant) {
#if defined IMMEDIATE && defined __x86_64__
    __asm__("add %1, %0" : "+r"(value) : "i"(constant));
    return value;
#else
    return value + constant;
#endif
}

static uint64_t widths(int round) {
    return (uint64_t)plus(round * checked(WIDTH), 5);
}

static uint64_t knowledge(int round) {
    return is_known(3) + 2 * is_double_known(4) + 4 * is_double_known(opaque(round));
}

int main(void) {
    RUN_HOT(widths);
    RUN_HOT(knowledge);
    return 0;
}
