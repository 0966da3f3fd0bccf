#ifndef SORT_H
#define SORT_H

#include <stddef.h>

typedef int Compare(const void *a, const void *b);

void shell_sort(void *base, size_t count, size_t size, Compare *compare);

#endif
