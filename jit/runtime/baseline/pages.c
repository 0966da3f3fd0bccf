#include "jit/runtime/baseline/pages.h"

#include "jit/runtime/code/linker.h"
#include "jit/runtime/state/vm.h"
#include "jit/runtime/system/memory.h"

#include <sys/mman.h>

enum {
    CHUNK_BYTES = 256 << 10,
    CODE_ALIGNMENT = 16,
    /* Instructions reach the profile with 32 bits. Half of that is for the program's own size. */
    REACH_BYTES = 1 << 30,
};

static struct {
    char *next, *end; /* what is left of the newest chunk */
    size_t bytes_above;
} pages;

static size_t round_up(size_t bytes, size_t unit) {
    return (bytes + unit - 1) / unit * unit;
}

static bool is_within_reach(const char *chunk, size_t bytes) {
    uintptr_t lowest = (uintptr_t)aotjit_counts - REACH_BYTES;
    return (uintptr_t)chunk - lowest + bytes <= (size_t)2 * REACH_BYTES;
}

static char *map_at(const void *hint, size_t bytes) {
    char *chunk =
        mmap((void *)hint, bytes, PROT_READ | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (chunk != MAP_FAILED && is_within_reach(chunk, bytes))
        return chunk;
    if (chunk != MAP_FAILED)
        munmap(chunk, bytes);
    return NULL;
}

/* A program at a fixed address has little room below it. Above, the heap needs the most. */
static bool add_chunk(size_t bytes) {
    bytes = round_up(bytes, CHUNK_BYTES);
    char *chunk = map_at(linker_place_near_program(bytes), bytes);
    if (!chunk) {
        pages.bytes_above += bytes;
        const char *counts = (const char *)aotjit_counts;
        chunk = map_at(counts - (uintptr_t)counts % CHUNK_BYTES + REACH_BYTES - pages.bytes_above,
                       bytes);
    }
    if (chunk) {
        pages.next = chunk;
        pages.end = chunk + bytes;
    }
    return chunk;
}

static size_t shared_bytes(void) {
    return (uintptr_t)pages.next % memory_page_bytes();
}

bool pages_open(Buffer *draft, size_t bytes) {
    if ((size_t)(pages.end - pages.next) < bytes && !add_chunk(bytes))
        return false;
    size_t room = (size_t)(pages.end - pages.next);
    uint8_t *copy = memory_map(shared_bytes() + room);
    if (!copy)
        return false;
    *draft = (Buffer){copy + shared_bytes(), (uintptr_t)pages.next, .capacity = (uint32_t)room};
    return true;
}

bool pages_publish(const Buffer *draft) {
    size_t shared = shared_bytes(), mapped = shared + draft->capacity;
    size_t used = round_up(shared + draft->length, memory_page_bytes());
    char *page = pages.next - shared, *copy = (char *)draft->bytes - shared;
    for (size_t i = 0; i < shared / sizeof(uint64_t); i++)
        ((uint64_t *)copy)[i] = ((const uint64_t *)page)[i];
    __builtin___clear_cache(copy, copy + used);
    if (mprotect(copy, mapped, PROT_READ | PROT_EXEC) != 0 ||
        mremap(copy, mapped, used, MREMAP_MAYMOVE | MREMAP_FIXED, page) == MAP_FAILED) {
        pages_discard(draft);
        return false;
    }
    __builtin___clear_cache(pages.next, pages.next + draft->length);
    pages.next += round_up(draft->length, CODE_ALIGNMENT);
    return true;
}

void pages_discard(const Buffer *draft) {
    munmap(draft->bytes - shared_bytes(), shared_bytes() + draft->capacity);
}
