/* The program replaces the library's locking, to count it. */
#include "../../hot.h"

#include <pthread.h>

static int calls;

__attribute__((noinline)) int pthread_mutex_lock(pthread_mutex_t *mutex) {
    (void)mutex;
    calls += opaque(1);
    return 0;
}

static uint64_t lock_local(int round) {
    pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&mutex);
    return (uint64_t)round;
}

int main(void) {
    RUN_HOT(lock_local);
    printf("%d\n", calls);
    return 0;
}
