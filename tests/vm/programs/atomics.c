/* Every atomic operation, and a loop that waits for another thread's store. */
#include "../hot.h"

#include <pthread.h>
#include <stdatomic.h>

static _Atomic uint8_t byte;
static _Atomic uint64_t word;
static atomic_flag flag = ATOMIC_FLAG_INIT;
static atomic_int limit = 1;

static uint64_t operations(int round) {
    uint64_t hash = atomic_fetch_add(&byte, 77);
    hash = mix(hash, atomic_fetch_xor(&word, hash));
    hash = mix(hash, atomic_fetch_or(&word, round));
    hash = mix(hash, atomic_fetch_and(&word, ~(uint64_t)6));
    hash = mix(hash, atomic_fetch_sub_explicit(&word, 3, memory_order_acq_rel));
    uint64_t expected = atomic_load(&word) + round % 2;
    hash = mix(hash, atomic_compare_exchange_strong(&word, &expected, hash));
    atomic_thread_fence(memory_order_seq_cst);
    hash = mix(hash, atomic_flag_test_and_set(&flag));
    if (round % 3 == 0)
        atomic_flag_clear(&flag);
    return mix(mix(hash, expected), atomic_exchange(&byte, (uint8_t)hash));
}

static void *release(void *unused) {
    sleep_us(3000);
    atomic_store(&limit, 0);
    return unused;
}

int main(void) {
    RUN_HOT(operations);
    pthread_t thread;
    pthread_create(&thread, NULL, release, NULL);
    /* The bound looks constant to a profile, but must be read on every lap. */
    while (atomic_load_explicit(&limit, memory_order_acquire) > 0)
        continue;
    return pthread_join(thread, NULL);
}
