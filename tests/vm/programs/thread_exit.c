/* Threads with small stacks leave hot code by pthread_exit; the process ends with its last one. */
#include "../hot.h"

#include <pthread.h>

static void *work(void *argument) {
    uint64_t *hash = argument;
    for (int i = 0;; i++) {
        *hash = mix(*hash, i);
        if (i == 5000)
            pthread_exit(hash);
    }
}

int main(void) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, (size_t)128 * 1024);
    uint64_t hash = 0;
    for (int i = 0; i < 4; i++) {
        pthread_t thread;
        void *result = NULL;
        pthread_create(&thread, &attributes, work, &hash);
        pthread_join(thread, &result);
        printf("%d %" PRIx64 "\n", result == &hash, hash);
        wait_for_compiler();
    }
    /* Nothing of the VM's may keep the process alive. */
    pthread_exit(NULL);
}
