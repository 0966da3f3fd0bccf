/* A coroutine stops inside `digest`, whose code is then thrown away; later the coroutine goes on.
 * The argument says where its stack is meanwhile. Inside `digest` nothing ever looks different, so
 * it is compiled code that is suspended. */
#include "../../hot.h"

#include <sys/mman.h>
#include <ucontext.h>

enum { STACK_BYTES = 64 << 10 };

static ucontext_t home, coroutine;
static bool should_suspend;
static uint64_t hash;

/* Native, since it takes variable arguments, and so never inlined. */
static void pause_if_asked(int unused, ...) {
    (void)unused;
    if (should_suspend) {
        should_suspend = false;
        swapcontext(&coroutine, &home);
    }
}

static uint64_t digest(uint64_t seed, int length) {
    for (int i = 0; i < length; i++)
        seed = mix(seed, i);
    pause_if_asked(0);
    return mix(seed, 1);
}

static uint64_t (*volatile digest_indirectly)(uint64_t, int) = digest;

static void run_phase(int length) {
    for (int i = 0; i < ROUNDS; i++)
        hash = digest_indirectly(hash, length);
}

static void run_coroutine(void) {
    should_suspend = true;
    hash += digest_indirectly(1, opaque(4));
}

static char *map_stack(int sharing) {
    return mmap(NULL, STACK_BYTES, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS, -1, 0);
}

int main(int argc, char **argv) {
    const char *place = argv[argc - 1];
    char local[STACK_BYTES], *copy = malloc(STACK_BYTES);
    char *stack = strcmp(place, "local") == 0    ? local
                  : strcmp(place, "shared") == 0 ? map_stack(MAP_SHARED)
                                                 : map_stack(MAP_PRIVATE);
    run_phase(4);
    getcontext(&coroutine);
    coroutine.uc_stack = (stack_t){.ss_sp = stack, .ss_size = STACK_BYTES};
    coroutine.uc_link = &home;
    makecontext(&coroutine, run_coroutine, 0);
    if (strcmp(place, "nowhere") != 0)
        swapcontext(&home, &coroutine);

    if (strcmp(place, "copied") == 0) {
        memcpy(copy, stack, STACK_BYTES);
        memset(stack, 0, STACK_BYTES);
    }
    if (strcmp(place, "protected") == 0)
        mprotect(stack, STACK_BYTES, PROT_NONE);
    run_phase(7);
    if (strcmp(place, "protected") == 0)
        mprotect(stack, STACK_BYTES, PROT_READ | PROT_WRITE);
    if (strcmp(place, "copied") == 0)
        memcpy(stack, copy, STACK_BYTES);

    if (strcmp(place, "nowhere") != 0)
        swapcontext(&home, &coroutine);
    printf("%" PRIx64 "\n", hash);
    return 0;
}
