/* The program's own lock, in functions that are not inlined, guards a plain variable. */
#include "../hot.h"

#include <pthread.h>
#include <stdatomic.h>

/* Not static, or gcc itself would move accesses across the calls. */
atomic_int word;
int is_ready;

__attribute__((noinline)) static void lock(atomic_int *flag) {
    while (atomic_exchange(flag, 1))
        ;
}

__attribute__((noinline)) static void unlock(atomic_int *flag) {
    atomic_store(flag, 0);
}

__attribute__((noinline)) static int await(long tries) {
    for (long i = 0; i < tries; i++) {
        lock(&word);
        int has_seen = is_ready;
        unlock(&word);
        if (has_seen)
            return 1;
    }
    return 0;
}

static void *announce(void *unused) {
    sleep_us(20000);
    lock(&word);
    is_ready = 1;
    unlock(&word);
    return unused;
}

static uint64_t in_vain(int round) {
    return await(1 + round % 20);
}

int main(void) {
    RUN_HOT(in_vain);
    pthread_t thread;
    pthread_create(&thread, NULL, announce, NULL);
    printf("%d\n", await(INT32_MAX));
    return pthread_join(thread, NULL);
}
