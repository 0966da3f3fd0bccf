/* Databases compile queries to escape calls through pointers. Does a JIT for C do it for them? */
#include "common.h"
#include "query.h"

enum { ROWS = 2000 };

typedef struct {
    Table table;
    Query query;
} Plan;

static bool is_below(int32_t value, int32_t operand) {
    return value < operand;
}

static bool is_above(int32_t value, int32_t operand) {
    return value > operand;
}

static int64_t sum(int64_t total, int32_t value) {
    return total + value;
}

static int64_t sum_of_squares(int64_t total, int32_t value) {
    return total + (int64_t)value * value;
}

void *workload_setup(int64_t size) {
    Plan *plan = allocate(1, sizeof *plan);
    uint64_t seed = 1;
    int columns = (int)size;
    plan->table = (Table){ROWS, columns, allocate(ROWS * size, sizeof(int32_t))};
    for (int i = 0; i < ROWS * columns; i++)
        plan->table.cells[i] = random_below(&seed, 1000);
    plan->query = (Query){.tested_column = 0,
                          .summed_column = columns - 1,
                          .operand = 600,
                          .test = columns % 2 == 0 ? is_below : is_above,
                          .combine = columns < 4 ? sum : sum_of_squares};
    return plan;
}

uint64_t run(void *state) {
    const Plan *plan = state;
    return (uint64_t)query_execute(&plan->query, &plan->table);
}
