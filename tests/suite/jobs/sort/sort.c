/* Sorts size, ..., 2, 1 by insertion. The checksum is the number of moves, size (size − 1) / 2. */
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int count;
    int items[];
} List;

void *workload_setup(int64_t size) {
    List *list = malloc(sizeof *list + (size_t)size * sizeof(int));
    list->count = (int)size;
    return list;
}

void workload_reset(void *state) {
    List *list = state;
    for (int i = 0; i < list->count; i++)
        list->items[i] = list->count - i;
}

uint64_t run(void *state) {
    List *list = state;
    uint64_t moves = 0;
    for (int i = 1; i < list->count; i++) {
        int item = list->items[i], j = i;
        for (; j > 0 && list->items[j - 1] > item; j--, moves++)
            list->items[j] = list->items[j - 1];
        list->items[j] = item;
    }
    return moves;
}
