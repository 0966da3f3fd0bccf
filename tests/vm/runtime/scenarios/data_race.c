/* A native object with a plain data race, to show that ThreadSanitizer is really watching. */
#include <pthread.h>
#include <stddef.h>

static volatile int shared;

static void *bump(void *unused) {
    for (int i = 0; i < 1000; i++)
        shared++;
    return unused;
}

__attribute__((constructor)) static void race(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, bump, NULL);
    bump(NULL);
    pthread_join(thread, NULL);
}
