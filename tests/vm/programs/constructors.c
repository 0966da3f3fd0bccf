/* Hot code before main and after it: constructors by priority, atexit and destructors. */
#include "../hot.h"

static uint64_t state = 1;

static uint64_t advance(int round) {
    state = mix(state, round);
    return state;
}

__attribute__((constructor(200))) static void second(void) {
    run_hot("second constructor", advance);
}

__attribute__((constructor(101))) static void first(void) {
    run_hot("first constructor", advance);
}

static uint64_t cold_until_exit(int round) {
    return mix(advance(round), 2);
}

static void at_exit(void) {
    RUN_HOT(cold_until_exit);
}

__attribute__((destructor)) static void last(void) {
    run_hot("destructor", advance);
}

int main(void) {
    if (atexit(at_exit) != 0)
        return 1;
    RUN_HOT(advance);
    return 3;
}
