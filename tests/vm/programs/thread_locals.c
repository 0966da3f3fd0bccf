/* Each thread has its own copy of thread-local data, whichever tier touches it. */
#include "../hot.h"

#include <pthread.h>

static _Thread_local uint64_t total = 7;
_Thread_local int history[8];
static _Thread_local int width;

static void record(int value) {
    history[value % 8] += value;
    for (int i = 0; i < width; i++)
        total = mix(total, history[i]);
}

static void *work(void *argument) {
    uint64_t *slot = argument;
    width = (int)*slot;
    for (int round = 0; round < ROUNDS; round++) {
        if (round == ROUNDS / 2)
            wait_for_compiler();
        record(round);
    }
    *slot = total;
    return NULL;
}

int main(void) {
    pthread_t threads[3];
    uint64_t slots[] = {2, 3, 5};
    for (int i = 0; i < COUNT(threads); i++)
        pthread_create(&threads[i], NULL, work, &slots[i]);
    for (int i = 0; i < COUNT(threads); i++) {
        pthread_join(threads[i], NULL);
        printf("%" PRIx64 "\n", slots[i]);
    }
    printf("main's copy: %" PRIu64 " %d\n", total, history[1]);
    return 0;
}
