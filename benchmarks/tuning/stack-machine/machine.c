/* A bytecode loop has no constant to learn. Does a JIT keep up with profile-guided AOT on it? */
#include "common.h"

typedef enum { PUSH, LOAD, STORE, ADD, MULTIPLY, AND, HALVE, JUMP, JUMP_IF_ZERO, HALT } Opcode;

typedef struct {
    Opcode opcode;
    int operand;
} Instruction;

enum { NUMBER, STEPS, VARIABLES };
enum { TOP = 0, EVEN = 18, DONE = 26 };

static const Instruction collatz[] = {[TOP] = {LOAD, NUMBER},
                                      {PUSH, -1},
                                      {ADD, 0},
                                      {JUMP_IF_ZERO, DONE},
                                      {LOAD, NUMBER},
                                      {PUSH, 1},
                                      {AND, 0},
                                      {JUMP_IF_ZERO, EVEN},
                                      {LOAD, NUMBER},
                                      {PUSH, 3},
                                      {MULTIPLY, 0},
                                      {PUSH, 1},
                                      {ADD, 0},
                                      {STORE, NUMBER},
                                      {LOAD, STEPS},
                                      {PUSH, 1},
                                      {ADD, 0},
                                      {STORE, STEPS},
                                      [EVEN] = {LOAD, NUMBER},
                                      {HALVE, 0},
                                      {STORE, NUMBER},
                                      {LOAD, STEPS},
                                      {PUSH, 1},
                                      {ADD, 0},
                                      {STORE, STEPS},
                                      {JUMP, TOP},
                                      [DONE] = {HALT, 0}};

typedef struct {
    Instruction *code;
    int64_t start;
    int64_t stack[16];
} Machine;

static void execute(const Instruction *code, int64_t *top, int64_t *variables) {
    for (const Instruction *next = code;;) {
        Instruction instruction = *next++;
        switch (instruction.opcode) {
        case PUSH:
            *++top = instruction.operand;
            break;
        case LOAD:
            *++top = variables[instruction.operand];
            break;
        case STORE:
            variables[instruction.operand] = *top--;
            break;
        case ADD:
            top--;
            top[0] += top[1];
            break;
        case MULTIPLY:
            top--;
            top[0] *= top[1];
            break;
        case AND:
            top--;
            top[0] &= top[1];
            break;
        case HALVE:
            *top /= 2;
            break;
        case JUMP:
            next = code + instruction.operand;
            break;
        case JUMP_IF_ZERO:
            if (*top-- == 0)
                next = code + instruction.operand;
            break;
        case HALT:
            return;
        }
    }
}

void *workload_setup(int64_t size) {
    Machine *machine = allocate(1, sizeof *machine);
    machine->code = memcpy(allocate(1, sizeof collatz), collatz, sizeof collatz);
    machine->start = size;
    return machine;
}

uint64_t run(void *state) {
    Machine *machine = state;
    int64_t variables[VARIABLES] = {[NUMBER] = machine->start};
    execute(machine->code, machine->stack, variables);
    return (uint64_t)variables[STEPS];
}
