/* An array parameter is valid when the call starts, as `static` promises, but not for all of it. */
#include "../hot.h"

#include <sys/mman.h>
#include <unistd.h>

__attribute__((noinline)) static int divide(int cells[static 4], int uses, int count, int unmaps) {
    if (unmaps)
        munmap(cells, getpagesize());
    int sum = 0;
    for (int i = 0; i < count; i++) {
        if (i < uses)
            sum += 1000 / cells[1];
        sum += i;
    }
    return sum;
}

static uint64_t unmapped(int round) {
    int *cells =
        mmap(NULL, getpagesize(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    cells[1] = 3;
    int sum = divide(cells, 10, 10, 0);
    return mix(sum, divide(cells, 0, 1 + round % 10, 1));
}

int main(void) {
    RUN_HOT(unmapped);
    return 0;
}
