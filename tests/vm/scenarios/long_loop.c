/* One call with one long loop, which only OSR can speed up. Its divisor changes near the end. */
#include "../hot.h"

static uint64_t divisor;

static uint64_t long_loop(void) {
    uint64_t hash = 1;
    for (int block = 0; block < 400; block++) {
        if (block == 200)
            wait_for_compiler();
        if (block % 300 == 0)
            divisor = opaque(7 + block);
        for (int i = 0; i < 5000; i++)
            hash = hash * 31 + hash / divisor;
    }
    return hash;
}

int main(void) {
    printf("%" PRIx64 "\n", long_loop());
    return 0;
}
