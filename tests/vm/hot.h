/* What the VM's test programs share: making code hot, and reducing its results to a line. */
#ifndef TESTS_VM_HOT_H
#define TESTS_VM_HOT_H

#include <inttypes.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A round is "late" once the compiler has seen only the early ones and has finished with them. */
enum { ROUNDS = 2000, FIRST_LATE_ROUND = 1200 };

/* Null in gcc's build. */
extern int aotjit_vm_busy(void) __attribute__((weak));

static inline void sleep_us(long microseconds) {
    nanosleep(&(struct timespec){.tv_nsec = microseconds * 1000}, NULL);
}

/* Without this, so short a program would end before any background compile did. */
static inline void wait_for_compiler(void) {
    while (aotjit_vm_busy && aotjit_vm_busy())
        sleep_us(500);
}

/* Hides a value from every optimiser, so that only a profile can know it. */
static inline int opaque(int value) {
    volatile int copy = value;
    return copy;
}

static inline int early_then_late(int round, int early, int late) {
    return opaque(round < FIRST_LATE_ROUND ? early : late);
}

static inline uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U + 1;
    return hash ^ (hash >> 29);
}

/* All NaNs count as one: C does not fix their sign or payload. */
static inline uint64_t mix_double(uint64_t hash, double value) {
    uint64_t bits = 1;
    if (!isnan(value))
        memcpy(&bits, &value, sizeof bits);
    return mix(hash, bits);
}

/* Well-spread bits that differ for each round and stream. */
static inline uint64_t noise(int round, int stream) {
    return mix(mix(1, (uint64_t)round), (uint64_t)stream);
}

static inline void run_hot(const char *name, uint64_t (*step)(int round)) {
    uint64_t hash = 0;
    int rounds = getenv("EARLY_ROUNDS_ONLY") ? FIRST_LATE_ROUND : ROUNDS; /* to train an image */
    for (int round = 0; round < rounds; round++) {
        if (round == ROUNDS / 2)
            wait_for_compiler();
        hash = mix(hash, step(round));
    }
    printf("%s %016" PRIx64 "\n", name, hash);
}

#define RUN_HOT(step) run_hot(#step, step)

#endif
