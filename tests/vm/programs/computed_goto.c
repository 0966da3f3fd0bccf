/* Threaded interpreters: by a table of labels, by their differences, and by labels in the code. */
#include "../hot.h"

static uint64_t triple(uint64_t value) {
    return mix(value * 3, 1);
}

static uint64_t execute(const uint8_t *code, uint64_t value) {
    static const void *const labels[] = {&&increment, &&multiply, &&halt};
    goto *labels[*code++];
increment:
    value++;
    goto *labels[*code++];
multiply:
    value = triple(value);
    goto *labels[*code++];
halt:
    return value;
}

/* The table repeats a label, has a hole, and lacks a label whose address is taken. */
static uint64_t by_sparse_table(int round) {
    static const void *const labels[] = {&&stir, NULL, &&add, &&stir, &&stop, &&stir};
    static const void *volatile kept;
    const uint8_t code[] = {2, round % 3 ? 3 : 0, 5, round % 5 ? 2 : 4, 0, 4}, *next = code;
    uint64_t value = round;
    kept = &&unlisted;
    if (round % 7 == 0)
        goto stir;
    goto *labels[*next++];
unlisted:
    value = 0;
add:
    value += 11;
    goto *labels[*next++];
stir:
    value = triple(value);
    goto *labels[*next++];
stop:
    return value;
}

/* Each handler picks the table for the next jump, and the program changes one of them. */
static uint64_t by_two_tables(int round) {
    static const void *const fixed[] = {&&first, &&second, &&stop};
    static const void *changing[] = {&&second, &&first, &&stop};
    const uint8_t code[] = {round & 1, 0, 1, 0, 2}, *next = code;
    uint64_t value = round;
    changing[0] = round % 3 ? &&first : &&second;
first:
    value += 5;
    goto *fixed[*next++];
second:
    value = triple(value);
    goto *changing[*next++];
stop:
    return value;
}

static uint64_t by_differences(int round) {
    static const int offsets[] = {&&even - &&even, &&odd - &&even, &&done - &&even};
    uint64_t value = round + 1;
    int steps = 0;
even:
    value /= 2;
    goto *(&&even + offsets[++steps > 40 ? 2 : value & 1]);
odd:
    value = 3 * value + 1;
    goto even;
done:
    return value;
}

/* Each opcode is replaced with its label when it first runs. */
static uint64_t by_patching(int round) {
    static uintptr_t code[] = {0, 1, 1, 0, 2};
    const void *labels[] = {&&add, &&stir, &&stop};
    uint64_t value = round;
    for (uintptr_t *next = code;; next++) {
        if (*next < 256)
            *next = (uintptr_t)labels[*next];
        goto *(void *)*next;
    add:
        value += 7;
        continue;
    stir:
        value = triple(value);
    }
stop:
    return value;
}

/* Two interpreters share threaded code, and each tells by its last label whose it is. */
static const void *threaded[2];

#define SHARING_INTERPRETER(name, first_step)                                                      \
    static __attribute__((noinline)) uint64_t name(uint64_t value) {                               \
        const void *const steps[] = {&&add, &&stir};                                               \
        if (threaded[1] != &&stop) {                                                               \
            threaded[0] = steps[first_step];                                                       \
            threaded[1] = &&stop;                                                                  \
        }                                                                                          \
        goto *threaded[0];                                                                         \
    add:                                                                                           \
        value += 7;                                                                                \
    stir:                                                                                          \
        value = triple(value);                                                                     \
        goto *threaded[1];                                                                         \
    stop:                                                                                          \
        return value;                                                                              \
    }

SHARING_INTERPRETER(from_add, 0)
SHARING_INTERPRETER(from_stir, 1)

/* The table hides the calls from clang-tidy, which crashes on another function's label. */
static uint64_t by_turns(int round) {
    static uint64_t (*const interpreters[])(uint64_t) = {from_add, from_stir};
    return interpreters[round & 1](interpreters[round % 3 == 0](round));
}

static uint64_t programs(int round) {
    const uint8_t code[] = {0, round & 1, 1, round % 3, 0, 2};
    return execute(code, round);
}

int main(void) {
    RUN_HOT(programs);
    RUN_HOT(by_sparse_table);
    RUN_HOT(by_two_tables);
    RUN_HOT(by_differences);
    RUN_HOT(by_patching);
    RUN_HOT(by_turns);
    return 0;
}
