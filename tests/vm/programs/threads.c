/* Four threads share hot code, a lock and a counter, and break its assumptions at different times.
 */
#include "../hot.h"

#include <pthread.h>
#include <stdatomic.h>

enum { THREADS = 4 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static uint64_t locked_total;
static atomic_int calls;

static uint64_t digest(uint64_t seed, int length) {
    for (int i = 0; i < length; i++)
        seed = mix(seed, i);
    atomic_fetch_add_explicit(&calls, 1, memory_order_relaxed);
    return seed;
}

static void *work(void *argument) {
    int index = *(const int *)argument;
    for (int round = 0; round < 2 * ROUNDS; round++) {
        if (round % 1000 == 999)
            wait_for_compiler();
        uint64_t part =
            digest(round, opaque(round < FIRST_LATE_ROUND + 500 * index ? 4 : 5 + index));
        pthread_mutex_lock(&lock);
        locked_total += part;
        pthread_mutex_unlock(&lock);
    }
    return NULL;
}

int main(void) {
    pthread_t threads[THREADS];
    int indexes[THREADS];
    for (int i = 0; i < THREADS; i++) {
        indexes[i] = i;
        pthread_create(&threads[i], NULL, work, &indexes[i]);
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    printf("%" PRIx64 " in %d calls\n", locked_total, atomic_load(&calls));
    return 0;
}
