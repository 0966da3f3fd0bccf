/* What does a call through a pointer cost when it has 1, 2 or 8 targets? `indirect` calls each
 * instruction's function; `direct` does the same work with a switch and calls that any compiler can
 * inline. The shift moves every instruction on to the next operation. */

#include <stdint.h>
#include <stdlib.h>

enum { INSTRUCTIONS = 1024, OPERATIONS = 8 };

typedef uint32_t Operation(uint32_t total, uint32_t operand);

typedef struct {
    Operation *apply;
    uint32_t kind;
    uint32_t operand;
} Instruction;

/* The operations differ in a constant alone, so that all cost the same. */
#define EACH_OPERATION(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7)

#define DEFINE(kind)                                                                               \
    static uint32_t operation_##kind(uint32_t total, uint32_t operand) {                           \
        return (total ^ operand) + (kind) + 1;                                                     \
    }
EACH_OPERATION(DEFINE)

static void set_kind(Instruction *instruction, uint32_t kind) {
#define LIST(kind) operation_##kind,
    static Operation *const operations[OPERATIONS] = {EACH_OPERATION(LIST)};
    instruction->kind = kind % OPERATIONS;
    instruction->apply = operations[instruction->kind];
}

void *workload_setup(int64_t targets) {
    Instruction *program = malloc(INSTRUCTIONS * sizeof *program);
    for (uint32_t i = 0; i < INSTRUCTIONS; i++) {
        set_kind(&program[i], i % (uint32_t)targets);
        program[i].operand = i;
    }
    return program;
}

void workload_shift(void *state) {
    Instruction *program = state;
    for (size_t i = 0; i < INSTRUCTIONS; i++)
        set_kind(&program[i], program[i].kind + 1);
}

void workload_teardown(void *state) {
    free(state);
}

uint64_t indirect(void *state) {
    const Instruction *program = state;
    uint32_t total = 0;
    for (size_t i = 0; i < INSTRUCTIONS; i++)
        total = program[i].apply(total, program[i].operand);
    return total;
}

uint64_t direct(void *state) {
    const Instruction *program = state;
    uint32_t total = 0;
    for (size_t i = 0; i < INSTRUCTIONS; i++) {
#define CASE(kind)                                                                                 \
    case kind:                                                                                     \
        total = operation_##kind(total, program[i].operand);                                       \
        break;
        switch (program[i].kind) {
            EACH_OPERATION(CASE)
        default:
            abort();
        }
    }
    return total;
}
