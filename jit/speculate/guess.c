#include "jit/speculate/guess.h"

Guess guess_within(const Guess *guess, RunSet runs) {
    Guess rest = *guess;
    RunSet sure_runs = 0;
    rest.value_count = 0;
    rest.unsure_runs &= runs;
    for (uint32_t i = 0; i < guess->value_count; i++) {
        if (!(guess->runs[i] & runs))
            continue;
        rest.values[rest.value_count] = guess->values[i];
        rest.weights[rest.value_count] = guess->weights[i];
        sure_runs |= rest.runs[rest.value_count++] = guess->runs[i] & runs;
    }
    /* A failed guard costs the rest of the call its other guesses, and a branch gains little. */
    int bearable = guess->kind == GUESS_VALUE ? __builtin_popcountll(sure_runs) : 0;
    if (__builtin_popcountll(rest.unsure_runs) > bearable)
        rest.value_count = 0;
    return rest;
}
