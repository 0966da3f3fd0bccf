/* A table is sorted by the column that the user picked. Can a generic sort match a typed one? */
#include "common.h"
#include "sort.h"

typedef struct {
    int id, score;
} Row;

typedef struct {
    size_t count, row_size;
    Compare *order;
    Row *unsorted, *rows;
} Table;

static int by_id(const void *a, const void *b) {
    return ((const Row *)a)->id - ((const Row *)b)->id;
}

static int by_score(const void *a, const void *b) {
    int difference = ((const Row *)a)->score - ((const Row *)b)->score;
    return difference != 0 ? difference : by_id(a, b);
}

void *workload_setup(int64_t size) {
    Table *table = allocate(1, sizeof *table);
    uint64_t seed = 1;
    *table = (Table){(size_t)size, sizeof(Row), size % 2 == 0 ? by_score : by_id,
                     allocate(size, sizeof(Row)), allocate(size, sizeof(Row))};
    for (int i = 0; i < size; i++)
        table->unsorted[i] = (Row){i, random_below(&seed, 1000)};
    return table;
}

void workload_reset(void *state) {
    Table *table = state;
    memcpy(table->rows, table->unsorted, table->count * table->row_size);
}

uint64_t run(void *state) {
    Table *table = state;
    shell_sort(table->rows, table->count, table->row_size, table->order);
    uint64_t sum = 0;
    for (size_t i = 0; i < table->count; i++)
        sum += i * (uint64_t)table->rows[i].id;
    return sum;
}
