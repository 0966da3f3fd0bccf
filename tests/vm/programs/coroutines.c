/* Code that a suspended coroutine is inside must outlive its deoptimisation, although no address
 * in it is on the running stack. */
#include "../hot.h"

#include <ucontext.h>

static ucontext_t main_context, coroutine_context;
static uint64_t coroutine_result;

static void carry_on(void) {
}

static void native_suspend(void) {
    swapcontext(&coroutine_context, &main_context);
}

static void (*volatile on_pause)(void) = carry_on;

static int pause_and_compare(const void *a, const void *b) {
    on_pause();
    return *(const int *)a - *(const int *)b;
}

static uint64_t digest(uint64_t hash, int length) {
    for (int i = 0; i < length; i++)
        hash = mix(hash, i);
    /* libc makes the call, so the change of callback fails no guard here. */
    qsort((int[]){2, 1}, 2, sizeof(int), pause_and_compare);
    return mix(hash, length);
}

static void coroutine(void) {
    on_pause = native_suspend;
    coroutine_result = digest(1, opaque(4));
}

static uint64_t short_digests(int round) {
    return digest(round, opaque(4));
}

static uint64_t other_digests(int round) {
    return digest(round, early_then_late(round, 5, 6));
}

static void native_resume(void) {
    swapcontext(&main_context, &coroutine_context);
    on_pause = carry_on;
}

static void native_create(void) {
    static _Alignas(16) char stack[1 << 20];
    getcontext(&coroutine_context);
    coroutine_context.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    coroutine_context.uc_link = &main_context;
    makecontext(&coroutine_context, coroutine, 0);
}

int main(void) {
    RUN_HOT(short_digests);
    native_create();
    native_resume();
    RUN_HOT(other_digests);
    native_resume();
    printf("%" PRIx64 "\n", coroutine_result);
    return 0;
}
