#include "sort.h"

static void swap(unsigned char *a, unsigned char *b, size_t size) {
    for (size_t i = 0; i < size; i++) {
        unsigned char held = a[i];
        a[i] = b[i];
        b[i] = held;
    }
}

void shell_sort(void *base, size_t count, size_t size, Compare *compare) {
    unsigned char *items = base;
    size_t gap = 1;
    while (gap < count / 3)
        gap = 3 * gap + 1;
    for (; gap > 0; gap /= 3)
        for (size_t i = gap; i < count; i++)
            for (size_t j = i; j >= gap; j -= gap) {
                unsigned char *left = items + (j - gap) * size, *right = items + j * size;
                if (compare(left, right) <= 0)
                    break;
                swap(left, right, size);
            }
}
