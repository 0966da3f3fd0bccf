/* Puts malloc's heap on huge pages: faulting it in a page at a time was a tenth of a first compile.
 */
#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>

enum { HUGE_PAGE_BYTES = 2 << 20, RESERVED_BYTES = 32 << 20 };

/* Before LLVM's constructors allocate. */
__attribute__((constructor(101))) static void use_huge_pages(void) {
    static void *volatile spacer __attribute__((unused)); /* or the allocation would be removed */
    mallopt(M_TOP_PAD, RESERVED_BYTES);
    mallopt(M_MMAP_THRESHOLD, RESERVED_BYTES);
    mallopt(M_TRIM_THRESHOLD, -1);
    /* A block that is never touched takes the heap up to the start of a huge page. */
    char *block = malloc(3 * HUGE_PAGE_BYTES);
    size_t skipped = HUGE_PAGE_BYTES + -(uintptr_t)block % HUGE_PAGE_BYTES;
    madvise(block + skipped, RESERVED_BYTES, MADV_HUGEPAGE);
    spacer = realloc(block, skipped);
}
