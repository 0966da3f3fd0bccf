#include "query.h"

int64_t query_execute(const Query *query, const Table *table) {
    int64_t total = 0;
    for (int i = 0; i < table->row_count; i++) {
        const int32_t *row = table->cells + i * table->column_count;
        if (query->test(row[query->tested_column], query->operand))
            total = query->combine(total, row[query->summed_column]);
    }
    return total;
}
