/* A loop's first instruction is a call through a pointer that has had two targets. If a guard fails
 * on entry to the loop's OSR code, the interpreter must still make that call. */
#include "../hot.h"

typedef uint64_t Step(uint64_t);

static uint64_t calls;

static uint64_t add(uint64_t value) {
    return value + ++calls;
}

static uint64_t stir(uint64_t value) {
    return mix(value, ++calls);
}

/* As a rule the VM compiles a function that is called often, and not its loop. It does not look
 * past a loop that never goes round. */
static volatile bool never;

__attribute__((noinline)) static uint64_t repeat(Step *step, long times) {
    uint64_t value = 0;
    long done = 0;
    do {
        do
            value = step(value);
        while (++done < times);
    } while (never);
    return value;
}

/* The same with a call whose result is not used, in a loop that is left from its middle. */
__attribute__((noinline)) static uint64_t interleave(Step *step, long times) {
    uint64_t value = 0;
    long done = 0;
    do {
        for (;;) {
            step(value);
            if (++done >= times)
                break;
            value += calls;
        }
    } while (never);
    return value;
}

static uint64_t repeats(int round) {
    return repeat(round % 2 ? add : stir, early_then_late(round, 6, 11));
}

static uint64_t interleaves(int round) {
    return interleave(round % 2 ? add : stir, early_then_late(round, 5, 9));
}

int main(void) {
    RUN_HOT(repeats);
    RUN_HOT(interleaves);
    printf("%" PRIu64 " calls\n", calls);
    return 0;
}
