/* The program's allocator gets hot, and its code needs libgcc. Linking that must not re-enter it.
 */
#include "../hot.h"

enum { HEAP_BYTES = 8 << 20, GRAIN = 16 };

static _Alignas(GRAIN) char heap[HEAP_BYTES];
static _Atomic size_t used_bytes;
static _Thread_local volatile bool is_inside;
static volatile uint64_t divisor = 1000003, sink;

void *malloc(size_t size) {
    if (is_inside)
        abort();
    is_inside = true;
    for (uint64_t i = 0; i < 50; i++)
        sink = (uint64_t)(((unsigned __int128)size << 70 | i) % divisor);
    size_t taken = (size / GRAIN + 2) * GRAIN, end = used_bytes += taken;
    is_inside = false;
    return end > HEAP_BYTES ? NULL : heap + end - taken;
}

void free(void *ptr) {
    (void)ptr;
}

void *calloc(size_t nmemb, size_t size) {
    void *(*volatile allocate)(size_t) = malloc; /* or compilers might make this call itself */
    return allocate(nmemb * size);
}

void *realloc(void *ptr, size_t size) {
    void *larger = malloc(size);
    return ptr && larger ? memmove(larger, ptr, size) : larger;
}

static uint64_t allocates(int round) {
    void *(*volatile allocate)(size_t) = malloc;
    return allocate((size_t)round % 50) ? sink : 0;
}

int main(void) {
    RUN_HOT(allocates);
    return 0;
}
