/* The compiler's own heap; the linker routes LLVM's allocations here.
 *
 * The C library grows a second thread's heap a page at a time, and those faults and system calls
 * were a sixth of the first compile. This heap sits on huge pages. It also keeps LLVM away from a
 * malloc that the program may have replaced. One thread uses it at a time. */
#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

enum {
    HUGE_PAGE_BYTES = 2 << 20,
    GRAIN = 16,
    FINE_CLASSES = 64, /* up to here sizes go by grains, and then by doubling */
    CLASSES = FINE_CLASSES + 40,
};

/* Stands before each block. A free block holds the next of its class. */
typedef struct Header {
    uint64_t size_class;
    uint64_t padding; /* between the block that was taken and this one, if that was aligned */
} Header;

static void *free_blocks[CLASSES];
static char *unused, *unused_end;

static size_t class_bytes(uint64_t size_class) {
    return size_class <= FINE_CLASSES ? size_class * GRAIN
                                      : (size_t)FINE_CLASSES * GRAIN << (size_class - FINE_CLASSES);
}

static uint64_t class_for(size_t bytes) {
    if (bytes <= (size_t)FINE_CLASSES * GRAIN)
        return bytes ? (bytes + GRAIN - 1) / GRAIN : 1;
    uint64_t size_class = FINE_CLASSES + 1;
    while (size_class < CLASSES && class_bytes(size_class) < bytes)
        size_class++;
    return size_class;
}

static char *align_up(char *address, size_t alignment) {
    return address + (-(uintptr_t)address & (alignment - 1));
}

static bool grow(size_t bytes) {
    size_t length = (bytes / HUGE_PAGE_BYTES + 2) * HUGE_PAGE_BYTES;
    char *start = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return false;
    madvise(start, length, MADV_HUGEPAGE);
    unused = align_up(start, HUGE_PAGE_BYTES);
    unused_end = start + length;
    return true;
}

void *__wrap_malloc(size_t bytes) {
    uint64_t size_class = class_for(bytes);
    if (size_class == CLASSES)
        return NULL;
    void **reused = (void **)free_blocks[size_class];
    if (reused) {
        free_blocks[size_class] = *reused;
        return (void *)reused;
    }
    size_t needed = sizeof(Header) + class_bytes(size_class);
    if ((size_t)(unused_end - unused) < needed && !grow(needed))
        return NULL;
    Header *header = (Header *)unused;
    unused += needed;
    *header = (Header){size_class, 0};
    return header + 1;
}

void __wrap_free(void *block) {
    if (!block)
        return;
    const Header *header = (const Header *)block - 1;
    void **taken = (void **)((char *)block - header->padding);
    uint64_t size_class = header->size_class;
    *taken = free_blocks[size_class];
    free_blocks[size_class] = (void *)taken;
}

void *__wrap_calloc(size_t count, size_t item_bytes) {
    size_t bytes;
    void *block = __builtin_mul_overflow(count, item_bytes, &bytes) ? NULL : __wrap_malloc(bytes);
    return block ? memset(block, 0, bytes) : NULL;
}

void *__wrap_realloc(void *block, size_t bytes) {
    const Header *header = block ? (const Header *)block - 1 : NULL;
    size_t held = header ? class_bytes(header->size_class) - header->padding : 0;
    if (block && bytes <= held)
        return block;
    void *larger = __wrap_malloc(bytes);
    if (larger && block) {
        memcpy(larger, block, held);
        __wrap_free(block);
    }
    return larger;
}

void *__wrap_aligned_alloc(size_t alignment, size_t bytes) {
    if (alignment <= GRAIN)
        return __wrap_malloc(bytes);
    char *taken = __wrap_malloc(bytes + alignment);
    if (!taken)
        return NULL;
    char *block = align_up(taken, alignment);
    ((Header *)block)[-1] = (Header){((Header *)taken)[-1].size_class, (uint64_t)(block - taken)};
    return block;
}

int __wrap_posix_memalign(void **block, size_t alignment, size_t bytes) {
    *block = __wrap_aligned_alloc(alignment, bytes);
    return *block ? 0 : ENOMEM;
}

char *__wrap_strdup(const char *text) {
    char *copy = __wrap_malloc(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}
