/* A program can change stacks unseen, by longjmp or in assembly, and a coroutine can change
 * threads. So nothing records which stack is current: a page table is asked about the stack
 * pointer.
 *
 * A spare stack belongs to the page from which it was entered. If its call never returns, it is
 * known to be over when that page overflows again, or becomes part of a new stack. */
#include "jit/runtime/system/supplied.h"

#include "jit/runtime/system/memory.h"
#include "jit/runtime/system/spare.h"
#include "jit/runtime/system/stack.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

enum {
    PAGE_BITS = 12,
    PAGE_BYTES = 1 << PAGE_BITS,
    LEVEL_BITS = 12,
    LEVEL_LENGTH = 1 << LEVEL_BITS,
    ADDRESS_BITS = PAGE_BITS + 3 * LEVEL_BITS,
    LARGEST_BYTES = 1 << 30, /* of a stack that is worth its entries in the table */
    WORK_BYTES = 128 << 10,
};

/* A page that two stacks share describes the upper one, which is the one that is short there. */
typedef struct Page {
    _Atomic uintptr_t bottom;
    _Atomic size_t bytes; /* 0 if it is in no stack */
    _Atomic(Spare *) spare;
} Page;

typedef _Atomic(void *) Link;

static struct {
    Link root;
    atomic_bool has_overflowed, is_main_lent;
    Spare *for_work; /* goes with the lock */
} supplied;

_Atomic uintptr_t supplied_ceiling;

#define HERE __builtin_frame_address(0)

static void *make_level(Link *link, size_t bytes) {
    int saved_errno = errno;
    void *made = memory_map(bytes), *none = NULL;
    if (made && !atomic_compare_exchange_strong(link, &none, made))
        munmap(made, bytes);
    errno = saved_errno;
    return *link;
}

static inline void *follow(Link *link, size_t entry_bytes, bool may_make) {
    void *level = *link;
    return level || !may_make ? level : make_level(link, LEVEL_LENGTH * entry_bytes);
}

static inline Page *page_at(uintptr_t address, bool may_make) {
    size_t number = address >> PAGE_BITS;
    Link *top = address >> ADDRESS_BITS ? NULL : follow(&supplied.root, sizeof(Link), may_make);
    Link *middle = top ? follow(&top[number >> 2 * LEVEL_BITS], sizeof(Link), may_make) : NULL;
    if (!middle)
        return NULL;
    Page *pages = follow(&middle[(number >> LEVEL_BITS) % LEVEL_LENGTH], sizeof(Page), may_make);
    return pages ? &pages[number % LEVEL_LENGTH] : NULL;
}

/* A stack is freed unseen, and its addresses may since have gone to a thread's own. */
static inline Page *find(const char *address) {
    Page *page = page_at((uintptr_t)address, false);
    size_t bytes = page ? page->bytes : 0;
    return bytes && (uintptr_t)address - page->bottom < bytes && !stack_is_own(address) ? page
                                                                                        : NULL;
}

/* Also from the top of a stack, which may have no page of its own. */
static Page *find_near(const char *address) {
    Page *page = find(address);
    return page ? page : find(address - PAGE_BYTES);
}

static void describe(uintptr_t bottom, size_t bytes, bool may_overflow) {
    uintptr_t top = bottom + bytes;
    for (uintptr_t ceiling = supplied_ceiling; may_overflow && ceiling < top;)
        atomic_compare_exchange_weak(&supplied_ceiling, &ceiling, top);
    for (uintptr_t start = bottom - bottom % PAGE_BYTES; start < top; start += PAGE_BYTES) {
        Page *page = page_at(start, may_overflow);
        bool is_last = start + PAGE_BYTES > top;
        if (!page || (is_last && page->bottom >= top))
            continue;
        atomic_store_explicit(&page->bottom, bottom, memory_order_release);
        atomic_store_explicit(&page->bytes, may_overflow && !is_last ? bytes : 0,
                              memory_order_release);
        if (page->spare && start >= bottom && !is_last && !spare_holds(page->spare, HERE))
            spare_release(atomic_exchange(&page->spare, NULL));
    }
}

/* A local array turns back into its owner's stack unseen, and that must keep its own room. */
static void note(const char *bottom, size_t bytes, bool may_overflow) {
    if (stack_is_main(bottom))
        supplied.is_main_lent = true;
    const Page *current = find_near(HERE);
    bool is_nested = current && (uintptr_t)bottom > (uintptr_t)HERE &&
                     (uintptr_t)bottom - current->bottom < current->bytes;
    if (bottom && !stack_is_own(bottom) && !(is_nested && may_overflow) && bytes <= LARGEST_BYTES)
        describe((uintptr_t)bottom, bytes, may_overflow);
}

void supplied_add(const char *bottom, size_t bytes) {
    note(bottom, bytes, true);
}

void supplied_exclude(const char *bottom, size_t bytes) {
    note(bottom, bytes, false);
}

bool supplied_is_current(void) {
    return find_near(HERE);
}

bool supplied_is_short(size_t more_bytes) {
    const Page *page = find(HERE);
    return page && (uintptr_t)HERE - page->bottom < page->bytes / 2 + more_bytes;
}

typedef struct Overflow {
    void (*body)(void *);
    void *argument;
    Page *page;
    Spare *spare;
} Overflow;

/* The page holds the spare only while this thread is on it, or a signal handler that overflowed
 * from the same page would take it for abandoned. */
static void run_overflow(void *data) {
    const Overflow *overflow = data;
    overflow->page->spare = overflow->spare;
    overflow->body(overflow->argument);
    overflow->page->spare = NULL;
}

bool supplied_overflow(void (*body)(void *), void *argument) {
    Page *page = find(HERE);
    if (!page)
        return false;
    spare_release(atomic_exchange(&page->spare, NULL));
    Spare *spare = spare_take(stack_room_for(page->bytes));
    if (!spare)
        return false;
    if (!spare->was_used) /* a stack that has been freed may have been here */
        describe((uintptr_t)(spare + 1) - spare->bytes, spare->bytes, false);
    spare->was_used = true;
    supplied.has_overflowed = true;
    spare_call(&(Overflow){body, argument, page, spare}, run_overflow, spare);
    spare_release(spare);
    return true;
}

bool supplied_has_overflowed(void) {
    return supplied.has_overflowed;
}

static void run_work(void *work) {
    ((void (*)(void))work)();
}

/* Or an address that an earlier call has left there, in a part of the work's frames that is never
 * written, would keep old code from being freed. */
__attribute__((noinline)) static void wipe_stack(void) {
    char dead[PAGE_BYTES];
    explicit_bzero(dead, sizeof dead);
}

/* Any stack but the main one may be small, be it a signal handler's or one that is unknown. */
void supplied_avoid(void (*work)(void)) {
    bool has_room = stack_is_main(HERE) && !supplied.is_main_lent;
    if (!has_room && !supplied.for_work)
        supplied.for_work = spare_take(WORK_BYTES);
    if (has_room)
        wipe_stack();
    if (has_room || !supplied.for_work)
        work();
    else
        spare_call((void *)work, run_work, supplied.for_work);
}
