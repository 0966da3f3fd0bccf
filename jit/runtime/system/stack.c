/* Linux holds each mapping that grows down to the stack's limit, and not their sum. So the main
 * stack can run on into a seed: a page of that kind, one limit below the top, which grows in turn.
 * Below that is the rest of the room: one large mapping, or more seeds if address space is short.
 *
 *     top | the kernel's stack ->    | seed ->    | reserve ....................... | */
#include "jit/runtime/system/stack.h"

#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/memory.h"
#include "jit/runtime/system/process.h"

#include <errno.h>
#include <stdint.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/resource.h>

enum {
    FACTOR = 64,            /* room, in limits */
    LOCKED_FACTOR = 8,      /* for a spare stack after mlockall, when all of it is resident */
    LOADER_BYTES = 4 << 20, /* more than the loader's size and the kernel's gap below a stack */
    /* A thread's stack takes its address space at once. Under a limit, each gets only one share,
     * and none gets room once the process uses the other. */
    EACH_THREADS_SHARE = 32,
    ALL_THREADS_SHARE = 4,
    /* A thread's guard, in pages, is this many times the one asked for, plus its stack's factor.
     * Larger frames need a larger guard, and so nothing else need be kept for each thread. */
    GUARD_FACTOR = 2 * FACTOR,
};

static struct {
    _Atomic(char *) top;
    _Atomic size_t limit_bytes, room_bytes;
    _Atomic(char *) reserve; /* NULL if there is none */
    atomic_bool is_sparse, is_locked;
    _Atomic size_t most_thread_bytes, address_space_bytes;
} stack;

/* This thread's stack, if it has room. */
static _Thread_local struct {
    uintptr_t top;
    size_t bytes;
} own;

typedef struct Start {
    void *(*body)(void *);
    void *argument;
    size_t stack_bytes;
} Start;

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static size_t limit_of(__rlimit_resource_t resource) {
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? limit.rlim_cur : RLIM_INFINITY;
}

/* The kernel puts the program's name at the very top. */
static char *find_top(void) {
    char *name = (char *)getauxval(AT_EXECFN); // NOLINT(performance-no-int-to-ptr)
    while (*name)
        name++;
    return name + memory_page_bytes() - (uintptr_t)name % memory_page_bytes();
}

static bool map_stack(char *start, size_t bytes) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_GROWSDOWN | MAP_FIXED_NOREPLACE;
    return mmap(start, bytes, PROT_READ | PROT_WRITE, flags, -1, 0) != MAP_FAILED;
}

static size_t reserve_bytes(void) {
    return stack.room_bytes - 2 * stack.limit_bytes;
}

/* Where a seed cannot be planted, there is stack already. */
static void make_room(void) {
    size_t page = memory_page_bytes();
    for (size_t depth = stack.limit_bytes; depth < stack.room_bytes; depth += stack.limit_bytes) {
        char *bottom = stack.top - stack.room_bytes;
        if (depth == 2 * stack.limit_bytes && !stack.is_sparse &&
            map_stack(bottom, reserve_bytes())) {
            stack.reserve = bottom;
            return;
        }
        map_stack(stack.top - depth - page, page);
    }
}

/* No frame is as large as the limit, so the way to the reserve makes the seed grow. */
const void *stack_unused_room(void) {
    size_t page = memory_page_bytes();
    bool is_unused =
        stack.reserve && madvise(stack.top - stack.limit_bytes - 2 * page, page, MADV_NORMAL) != 0;
    return is_unused ? stack.reserve : NULL;
}

/* False if it is in use, and so stays. */
static bool release_reserve(void) {
    if (stack.reserve && !stack_unused_room())
        return false;
    char *reserve = atomic_exchange(&stack.reserve, NULL);
    if (reserve)
        munmap(reserve, reserve_bytes());
    return true;
}

/* From now on the room takes no address space until it is used, but costs each fork more. */
static void make_sparse(void) {
    if (!atomic_exchange(&stack.is_sparse, true) && release_reserve())
        make_room();
}

void stack_prepare_for_locking(void) {
    stack.is_locked = true;
    make_sparse();
}

/* Or pthread_getattr_np would take it for the end of the stack. */
static void uproot_seed(void) {
    size_t page = memory_page_bytes(),
           depth = (size_t)(stack.top - (char *)__builtin_frame_address(0));
    if (stack_unused_room() && depth < stack.limit_bytes / 2)
        munmap(stack.top - stack.limit_bytes - page, page);
}

void stack_read_limits(void) {
    if (process_standing() == PROCESS_OFF_LIMITS)
        return;
    int saved_errno = errno;
    size_t page = memory_page_bytes();
    size_t address_space = least(limit_of(RLIMIT_AS), limit_of(RLIMIT_DATA));
    /* So that a runaway recursion ends in SIGSEGV, before the machine is out of memory. */
    size_t affordable = memory_total_bytes() / 2;
    size_t limit = least(limit_of(RLIMIT_STACK), affordable) / page * page;
    stack.most_thread_bytes = least(affordable, address_space / EACH_THREADS_SHARE);
    stack.address_space_bytes = address_space;
    if (address_space != RLIM_INFINITY)
        make_sparse();
    if (limit != stack.limit_bytes)
        uproot_seed();
    if (limit != stack.limit_bytes && release_reserve()) {
        stack.top = find_top();
        size_t free_bytes = (uintptr_t)stack.top - getauxval(AT_BASE) - LOADER_BYTES;
        stack.room_bytes = least(limit * FACTOR, least(affordable, free_bytes)) / page * page;
        stack.limit_bytes = limit;
        make_room();
    }
    errno = saved_errno;
}

bool stack_is_main(const void *address) {
    return (uintptr_t)stack.top - (uintptr_t)address < stack.room_bytes;
}

bool stack_is_own(const void *address) {
    return stack_is_main(address) || own.top - (uintptr_t)address < own.bytes;
}

size_t stack_room_for(size_t bytes) {
    size_t room_bytes =
        least(bytes * (stack.is_locked ? LOCKED_FACTOR : FACTOR), stack.most_thread_bytes);
    return room_bytes > bytes ? room_bytes : bytes;
}

/* glibc keeps the top, and gives it less the size even if it is not set. */
char *stack_supplied_in(const pthread_attr_t *attributes, size_t *bytes) {
    void *bottom = NULL;
    if (attributes)
        pthread_attr_getstack(attributes, &bottom, bytes);
    return bottom && (uintptr_t)bottom + *bytes ? bottom : NULL;
}

static bool can_spare_room(void) {
    size_t limit = stack.address_space_bytes;
    return !stack.is_locked &&
           (limit == RLIM_INFINITY || memory_mapped_bytes() < limit / ALL_THREADS_SHARE);
}

static size_t factor_for(size_t bytes) {
    return can_spare_room() ? least(FACTOR, stack.most_thread_bytes / bytes) : 0;
}

static void set_room(pthread_attr_t *attributes, size_t bytes, size_t guard_pages, size_t factor) {
    pthread_attr_setstacksize(attributes, bytes * factor);
    pthread_attr_setguardsize(attributes,
                              (guard_pages * GUARD_FACTOR + factor) * memory_page_bytes());
}

static size_t guard_pages_of(const pthread_attr_t *attributes) {
    size_t page = memory_page_bytes(), guard_bytes;
    pthread_attr_getguardsize(attributes, &guard_bytes);
    return (guard_bytes + page - 1) / page;
}

/* Not under a limit, where libc would drop the notification if the stack did not fit. */
bool stack_enlarge(pthread_attr_t *attributes) {
    size_t bytes;
    if (stack_supplied_in(attributes, &bytes) || stack.address_space_bytes != RLIM_INFINITY)
        return false;
    pthread_attr_getstacksize(attributes, &bytes);
    size_t factor = factor_for(bytes);
    if (factor > 1)
        set_room(attributes, bytes, guard_pages_of(attributes), factor);
    return factor > 1;
}

/* glibc puts a thread's descriptor at the top of its stack. */
static void *start_thread(void *data) {
    Start start = *(Start *)data;
    munmap(data, sizeof start);
    own.top = (uintptr_t)pthread_self();
    own.bytes = start.stack_bytes;
    return start.body(start.argument);
}

/* Changes `attributes`. EAGAIN if there is no room for any larger stack. */
static int create_larger(pthread_t *thread, pthread_attr_t *attributes, void *(*body)(void *),
                         void *argument) {
    size_t bytes;
    pthread_attr_getstacksize(attributes, &bytes);
    size_t guard_pages = guard_pages_of(attributes), factor = factor_for(bytes);
    if (factor <= 1) /* no room; but stack_hide_room would misread a large guard */
        factor = guard_pages > 1;
    Start *start = memory_map(sizeof *start);
    if (!start)
        return EAGAIN;
    int error = EAGAIN;
    for (; factor && error == EAGAIN; factor /= 2) {
        set_room(attributes, bytes, guard_pages, factor);
        *start = (Start){body, argument, bytes * factor};
        error = LIBC(pthread_create)(thread, attributes, start_thread, start);
    }
    if (error)
        munmap(start, sizeof *start);
    return error;
}

int stack_create_thread(pthread_t *thread, const pthread_attr_t *attributes, void *(*body)(void *),
                        void *argument) {
    int error = EAGAIN;
    pthread_attr_t copy;
    size_t bytes;
    if (attributes && !stack_supplied_in(attributes, &bytes)) {
        copy = *attributes; /* shallow, so it is not destroyed */
        error = create_larger(thread, &copy, body, argument);
    } else if (!attributes && pthread_getattr_default_np(&copy) == 0) {
        error = create_larger(thread, &copy, body, argument);
        pthread_attr_destroy(&copy);
    }
    return error == EAGAIN ? LIBC(pthread_create)(thread, attributes, body, argument) : error;
}

void stack_hide_room(pthread_attr_t *attributes) {
    void *bottom;
    size_t page = memory_page_bytes(), bytes, guard_bytes;
    pthread_attr_getstack(attributes, &bottom, &bytes);
    pthread_attr_getguardsize(attributes, &guard_bytes);
    size_t factor = guard_bytes / page % GUARD_FACTOR;
    if (guard_bytes <= page || !factor)
        return;
    size_t asked_bytes = bytes / factor;
    pthread_attr_setstack(attributes, (char *)bottom + bytes - asked_bytes, asked_bytes);
    pthread_attr_setguardsize(attributes, guard_bytes / page / GUARD_FACTOR * page);
}
