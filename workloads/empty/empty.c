/* What does a runtime cost before the program does anything? Only start-up matters here, and every
 * cell is rightly `no-work`. */

#include <stddef.h>
#include <stdint.h>

void *workload_setup(int64_t size) {
    (void)size;
    return NULL;
}

uint64_t run(void *state) {
    (void)state;
    return 0;
}
