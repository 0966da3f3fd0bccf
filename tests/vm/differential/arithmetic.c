/* A seeded property test. Each operator at each width must give, in whichever tier it runs, what
 * gcc's build of this same file gives in the same process; a difference is printed with its
 * operands. Build it once with -DREFERENCE by gcc, and link that object with the VM's build. */
#include "../hot.h"

/* X(name, type, result from the operands a and b). U is an unsigned type in which T can wrap. */
// clang-format off
#define INTEGER_OPERATIONS(X, T, U)                                                                \
    X(add, T, (U)a + (U)b)                                                                         \
    X(subtract, T, (U)a - (U)b)                                                                    \
    X(multiply, T, (U)a * (U)b)                                                                    \
    X(multiply_add, T, (U)a * (U)b + (U)a)                                                         \
    X(add_two_products, T, (U)a * (U)a + (U)b * 3)                                                 \
    X(product_less_constant, T, (U)a * (U)b - 0x80000000u)                                         \
    X(divide, T, b == 0 || b == (T)-1 ? a : a / b)                                                 \
    X(remainder, T, b == 0 || b == (T)-1 ? a : a % b)                                              \
    X(and, T, a & b)                                                                               \
    X(or, T, a | b)                                                                                \
    X(xor, T, a ^ b)                                                                               \
    X(negate, T, -(U)a)                                                                            \
    X(shift_left, T, (U)a << (b & (8 * sizeof(T) - 1)))                                            \
    X(shift_right, T, a >> (b & (8 * sizeof(T) - 1)))                                              \
    X(less, T, a < b)                                                                              \
    X(at_most, T, a <= b)                                                                          \
    X(equal, T, a == b)                                                                            \
    X(maximum, T, a > b ? a : b)                                                                   \
    X(with_constants, T, (U)(a / 7) + (U)(a % 16) + ((U)b << 3) - (U)(b >> 2) + (a < 100))         \
    X(wrapped_then_compared, T, (T)((U)a * (U)b) < b)                                              \
    X(wrapped_then_halved, T, (T)((U)a - (U)b) / 2)                                                \
    X(to_float, T, (float)a < (float)b)                                                            \
    X(through_double, T, (T)((double)a / 4))

#define REAL_OPERATIONS(X, T)                                                                      \
    X(add, T, a + b)                                                                               \
    X(subtract, T, a - b)                                                                          \
    X(multiply, T, a * b)                                                                          \
    X(divide, T, a / b)                                                                            \
    X(negate, T, -a)                                                                               \
    X(multiply_add, T, a * b + a)                                                                  \
    X(less, T, a < b)                                                                              \
    X(not_at_most, T, !(a <= b))                                                                   \
    X(unequal, T, a != b)                                                                          \
    X(minimum, T, a < b ? a : b)                                                                   \
    X(narrow, T, (float)a)                                                                         \
    X(truncate, T, a > -1e18 && a < 1e18 ? (T)(int64_t)a : b)

#define OPERATIONS(INTEGER, REAL)                                                                  \
    INTEGER_OPERATIONS(INTEGER, int8_t, uint32_t)                                                  \
    INTEGER_OPERATIONS(INTEGER, uint8_t, uint32_t)                                                 \
    INTEGER_OPERATIONS(INTEGER, int16_t, uint32_t)                                                 \
    INTEGER_OPERATIONS(INTEGER, uint16_t, uint32_t)                                                \
    INTEGER_OPERATIONS(INTEGER, int32_t, uint32_t)                                                 \
    INTEGER_OPERATIONS(INTEGER, uint32_t, uint32_t)                                                \
    INTEGER_OPERATIONS(INTEGER, int64_t, uint64_t)                                                 \
    INTEGER_OPERATIONS(INTEGER, uint64_t, uint64_t)                                                \
    REAL_OPERATIONS(REAL, float)                                                                   \
    REAL_OPERATIONS(REAL, double)
// clang-format on

#define INTEGER_CASE(name, T, result)                                                              \
    case name##_##T: {                                                                             \
        T a = (T)x, b = (T)y;                                                                      \
        (void)b;                                                                                   \
        return (uint64_t)(T)(result);                                                              \
    }
#define REAL_CASE(name, T, result)                                                                 \
    case name##_##T: {                                                                             \
        T a, b;                                                                                    \
        memcpy(&a, &x, sizeof a);                                                                  \
        memcpy(&b, &y, sizeof b);                                                                  \
        return mix_double(0, (T)(result));                                                         \
    }
#define ENUMERATOR(name, T, result) name##_##T,
#define LABEL(name, T, result) #name " " #T,

typedef enum { OPERATIONS(ENUMERATOR, ENUMERATOR) OPERATION_COUNT } Operation;

uint64_t reference(Operation operation, uint64_t x, uint64_t y);

#ifdef REFERENCE
#define evaluate reference
#endif

uint64_t evaluate(Operation operation, uint64_t x, uint64_t y) {
    switch (operation) {
        OPERATIONS(INTEGER_CASE, REAL_CASE)
    default:
        abort();
    }
}

#ifndef REFERENCE
/* Faults gather at the edges, so most operands lie next to a power of two or are special reals. */
static uint64_t operand(uint64_t random) {
    static const uint64_t special_reals[] = {
        0x7ff0000000000000, 0xfff0000000000000, 0x7ff8000000000000, 0x3ff0000000000000,
        0x7f800000,         0xff800000,         0x7fc00000,         0x3f800000};
    uint64_t near_power = (UINT64_C(1) << (random >> 8 & 63)) + (random >> 16) % 3 - 1;
    switch (random % 8) {
    case 0:
        return special_reals[random >> 8 & 7];
    case 1:
    case 2:
        return near_power;
    case 3:
        return -near_power;
    case 4:
        return (random >> 8) % 17 - 8;
    default:
        return mix(random, 0);
    }
}

int main(int argc, char **argv) {
    static const char *const labels[] = {OPERATIONS(LABEL, LABEL)};
    int seed = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1, cases = 1000 * OPERATION_COUNT;
    for (int i = 0; i < cases; i++) {
        Operation operation = i % OPERATION_COUNT;
        uint64_t x = operand(noise(2 * i, seed)), y = operand(noise(2 * i + 1, seed));
        uint64_t got = evaluate(operation, x, y), wanted = reference(operation, x, y);
        if (got != wanted) {
            printf("seed %d: %s of %#" PRIx64 " and %#" PRIx64 " gave %#" PRIx64 ", not %#" PRIx64
                   "\n",
                   seed, labels[operation], x, y, got, wanted);
            return 1;
        }
    }
    printf("%d cases agree\n", cases);
    return 0;
}
#endif
