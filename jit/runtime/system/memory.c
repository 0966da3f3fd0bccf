#include "jit/runtime/system/memory.h"

#include "jit/runtime/system/files.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/sysinfo.h>

enum { CHUNK_BYTES = 64 << 10 };

static struct {
    char *start;
    size_t used_bytes;
} chunk;

void *memory_map(size_t bytes) {
    void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

void *memory_reserve(void *hint, size_t bytes) {
    void *pages = mmap(hint, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

void memory_release(const void *start, size_t bytes) {
    size_t page = memory_page_bytes(), skipped = -(uintptr_t)start % page;
    if (bytes >= skipped + page)
        madvise((char *)start + skipped, (bytes - skipped) / page * page, MADV_DONTNEED);
}

void *memory_map_uninherited(size_t bytes) {
    void *pages = memory_map(bytes);
    if (!pages || madvise(pages, bytes, MADV_WIPEONFORK) == 0)
        return pages;
    munmap(pages, bytes);
    return NULL;
}

void *memory_allocate(size_t bytes) {
    if (bytes > CHUNK_BYTES / 2)
        return memory_map(bytes);
    if (!chunk.start || chunk.used_bytes + bytes > CHUNK_BYTES) {
        chunk.start = memory_map(CHUNK_BYTES);
        chunk.used_bytes = 0;
    }
    char *piece = chunk.start ? chunk.start + chunk.used_bytes : NULL;
    chunk.used_bytes += bytes + -bytes % _Alignof(max_align_t);
    return piece;
}

size_t memory_page_bytes(void) {
    return getauxval(AT_PAGESZ);
}

size_t memory_total_bytes(void) {
    struct sysinfo machine;
    return LIBC(sysinfo)(&machine) == 0 ? machine.totalram * machine.mem_unit : UINT32_MAX;
}

size_t memory_mapped_bytes(void) {
    char text[32];
    return files_read_text("/proc/self/statm", text, sizeof text)
               ? strtoull(text, NULL, 10) * memory_page_bytes()
               : SIZE_MAX;
}
