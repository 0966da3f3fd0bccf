#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include "../subject.h"

#include <pthread.h>

static pthread_mutex_t *volatile published;

SUBJECT static int changed_private(int x) {
    pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    x *= 3;
    pthread_mutex_unlock(&lock);
    return x;
}

SUBJECT static int refused_published(void) {
    pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    published = &lock;
    pthread_mutex_lock(&lock);
    int error = pthread_mutex_trylock(published);
    pthread_mutex_unlock(&lock);
    published = NULL;
    return error;
}

SUBJECT static int refused_result_used(const pthread_mutex_t *kind) {
    pthread_mutex_t lock = *kind;
    pthread_mutex_lock(&lock);
    int error = pthread_mutex_lock(&lock);
    pthread_mutex_unlock(&lock);
    return error;
}

static uint64_t step(int round) {
    static const pthread_mutex_t checked = PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP;
    return mix(changed_private(round), 100 * refused_published() + refused_result_used(&checked));
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
