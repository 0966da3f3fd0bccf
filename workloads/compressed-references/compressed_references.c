/* Do 32-bit references beat 64-bit pointers? Both kernels walk the same ring of `size` nodes, which
 * lie in random order. A node has three references and a value: 32 bytes, or 16 when compressed. */

#include <stdint.h>
#include <stdlib.h>

enum { REFERENCE_SHIFT = 3 };

typedef struct WideNode {
    const struct WideNode *next, *previous, *owner;
    uint32_t value;
} WideNode;

/* A reference is a byte offset from the start of the heap, shifted right by REFERENCE_SHIFT. */
typedef struct {
    uint32_t next, previous, owner;
    uint32_t value;
} NarrowNode;

typedef struct {
    WideNode *wide;
    NarrowNode *narrow;
} Heaps;

static uint32_t compress(size_t index) {
    return (uint32_t)(index * sizeof(NarrowNode) >> REFERENCE_SHIFT);
}

static const NarrowNode *expand(const NarrowNode *heap, uint32_t reference) {
    return (const void *)((const char *)heap + ((size_t)reference << REFERENCE_SHIFT));
}

void *workload_setup(int64_t size) {
    const size_t count = (size_t)size;
    Heaps *heaps = malloc(sizeof *heaps);
    WideNode *wide = heaps->wide = calloc(count, sizeof *wide);
    NarrowNode *narrow = heaps->narrow = calloc(count, sizeof *narrow);
    wide[0].next = wide;
    /* Each node goes in after a random earlier one, which makes every ring equally likely. */
    uint64_t random = 1;
    for (size_t i = 1; i < count; i++) {
        random = random * 6364136223846793005U + 1442695040888963407U;
        const size_t before = (random >> 32) % i;
        wide[i] = (WideNode){.next = wide[before].next, .value = (uint32_t)i};
        wide[before].next = &wide[i];
        narrow[i] = (NarrowNode){.next = narrow[before].next, .value = (uint32_t)i};
        narrow[before].next = compress(i);
    }
    return heaps;
}

void workload_teardown(void *state) {
    Heaps *heaps = state;
    free(heaps->wide);
    free(heaps->narrow);
    free(heaps);
}

uint64_t pointers(void *state) {
    const WideNode *first = ((const Heaps *)state)->wide;
    uint64_t sum = 0;
    for (const WideNode *node = first->next; node != first; node = node->next)
        sum += node->value;
    return sum;
}

uint64_t offsets(void *state) {
    const NarrowNode *heap = ((const Heaps *)state)->narrow;
    uint64_t sum = 0;
    for (uint32_t next = heap->next; next != 0; next = expand(heap, next)->next)
        sum += expand(heap, next)->value;
    return sum;
}
