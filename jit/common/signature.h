/* How a function's result and parameters travel in the platform's calling convention, so that
 * baseline code can call, and be called, as native code is. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum Passing {
    PASSED_END, /* after the last parameter */
    PASSED_NOTHING,
    PASSED_FLOAT, /* or a double */
    PASSED_PAIR,  /* a result in two integer registers */
    PASSED_64,
    PASSED_32,
    PASSED_16,
    PASSED_8,
    /* The sender clears the upper bits. */
    PASSED_UNSIGNED_16,
    PASSED_UNSIGNED_8,
    PASSED_BOOL,
} Passing;

enum { PASSING_BITS = 4, PASSINGS_PER_HALF = 8, MOST_PASSED_PARAMETERS = 15 };

/* The result's Passing and then the parameters'. All zeros for a function that has any other kind,
 * such as a struct in memory; that one is reached through glue that LLVM has made. */
typedef struct Signature {
    uint32_t halves[2];
} Signature;

static inline bool signature_is_known(Signature signature) {
    return signature.halves[0] != 0;
}

/* The result's position is 0. */
static inline Passing signature_at(Signature signature, unsigned position) {
    if (position > MOST_PASSED_PARAMETERS)
        return PASSED_END;
    return (Passing)(signature.halves[position / PASSINGS_PER_HALF] >>
                         position % PASSINGS_PER_HALF * PASSING_BITS &
                     ((1U << PASSING_BITS) - 1));
}

/* The upper bits of a register that are not part of the value. */
static inline unsigned passing_spare_bits(Passing passing) {
    static const uint8_t spare[] = {
        [PASSED_32] = 32,          [PASSED_16] = 48,         [PASSED_8] = 56,
        [PASSED_UNSIGNED_16] = 48, [PASSED_UNSIGNED_8] = 56, [PASSED_BOOL] = 63};
    return spare[passing];
}
