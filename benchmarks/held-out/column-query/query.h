#ifndef QUERY_H
#define QUERY_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int row_count, column_count;
    int32_t *cells;
} Table;

typedef struct {
    int tested_column, summed_column;
    int32_t operand;
    bool (*test)(int32_t value, int32_t operand);
    int64_t (*combine)(int64_t total, int32_t value);
} Query;

int64_t query_execute(const Query *query, const Table *table);

#endif
