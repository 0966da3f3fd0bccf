/* One local holds mutexes of several kinds. That one is plain, and its locking can go, says nothing
 * of the others, whose calls return errors. */
#define _GNU_SOURCE
#include "../hot.h"

#include <pthread.h>

static uint64_t locked_twice(int round) {
    struct {
        pthread_mutex_t plain, checking;
    } locks = {.checking = PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP};
    pthread_mutex_init(&locks.plain, NULL);
    int first = pthread_mutex_lock(&locks.checking);
    int second = pthread_mutex_lock(&locks.checking);
    pthread_mutex_unlock(&locks.checking);
    return mix(round + first, second);
}

static uint64_t unlocked_too_often(int round) {
    pthread_mutex_t locks[2] = {[1] = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP};
    pthread_mutex_init(&locks[0], NULL);
    pthread_mutex_lock(&locks[1]);
    pthread_mutex_unlock(&locks[1]);
    return mix(round, pthread_mutex_unlock(&locks[1]));
}

/* The same mutex is plain at first, and then of another kind. */
static uint64_t made_again(int round) {
    pthread_mutex_t lock;
    pthread_mutex_init(&lock, NULL);
    pthread_mutex_destroy(&lock);
    lock = (pthread_mutex_t)PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP;
    return mix(round, pthread_mutex_unlock(&lock));
}

int main(void) {
    RUN_HOT(locked_twice);
    RUN_HOT(unlocked_too_often);
    RUN_HOT(made_again);
    return 0;
}
